import { at, type Seat } from '@standoff/rules';
import { type Duel, type DuelView, fires, type Move, type Play } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { Bubble } from '../../../ui/Bubble.tsx';
import { ImpactShape } from '../../../ui/Burst.tsx';
import type { Person } from '../../../ui/cast.ts';
import { colourOf, NameTag } from '../../../ui/Emblem.tsx';
import { Gunslinger, type Pose } from '../../../ui/Gunslinger.tsx';
import { Sunset } from '../../../ui/Sunset.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { MoveShape } from './MoveIcon.tsx';
import { Chambers, Hits } from './Tally.tsx';
import './street.css';

const poses: Record<Move, Pose> = {
  charge: 'load',
  guard: 'brace',
  blast: 'aim',
  overcharge: 'aim',
};

interface Props extends StageProps<Duel> {
  readonly me?: Seat;
  /** Who has gone through, in a knockout. */
  readonly winner?: Seat | undefined;
}

/** The two duellists, face to face. On a phone its owner stands on the left. */
export function Street({ view, cast, me = 0, winner }: Props): ReactNode {
  const plays = view.phase === 'reveal' ? view.plays : null;
  const sides = [me, 1 - me];
  return (
    <div className="street">
      <div className="street-scene">
        <Sunset />
        {sides.map((seat) => (
          <div key={seat} className="street-side" data-facing={seat === me ? 'right' : 'left'}>
            <Says person={at(cast.people, seat)} />
            <p
              key={`${view.phase}.${view.locked[seat]}`}
              className="street-word"
              data-tone={toneOf(view, seat, winner)}
            >
              <span className="unseen">{cast.name(seat)}: </span>
              {wordFor(view, seat, winner)}
            </p>
            <Gunslinger
              pose={plays ? poses[at(plays, seat).move] : 'wait'}
              scarf={colourOf(at(cast.people, seat).look)}
              facing={seat === me ? 'right' : 'left'}
              reeling={plays?.[1 - seat]?.hit ?? false}
            >
              {plays && <Effect play={at(plays, seat)} rival={at(plays, 1 - seat)} />}
            </Gunslinger>
            {plays && fires(at(plays, seat).move) && (
              <span
                className="street-shot"
                data-move={at(plays, seat).move}
                data-ends={shotEnd(at(plays, seat), at(plays, 1 - seat))}
              />
            )}
          </div>
        ))}
      </div>
      {sides.map((seat) => (
        <section key={seat} className="street-tally" aria-label={cast.name(seat)}>
          <Chambers energy={at(view.duellists, seat).energy} />
          <div>
            <NameTag {...at(cast.people, seat)} />
            <Hits hits={at(view.duellists, seat).hits} target={view.settings.target} />
            <p className="muted">
              {[t('energy', { count: at(view.duellists, seat).energy }), cast.people[seat]?.note]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
        </section>
      ))}
    </div>
  );
}

function Says({ person: { says } }: { readonly person: Person }): ReactNode {
  return says && <Bubble key={says}>{says}</Bubble>;
}

function wordFor(view: DuelView, seat: Seat, winner: Seat | undefined): string {
  if (view.phase === 'over' && winner !== undefined)
    return t(seat === winner ? 'knockout.won' : 'knockout.out');
  if (view.phase === 'reveal' && view.plays) return t(`moves.${at(view.plays, seat).move}`);
  return t(view.locked[seat] ? 'lockedIn' : 'choosing');
}

function toneOf(view: DuelView, seat: Seat, winner: Seat | undefined): string {
  if (view.phase === 'reveal' || seat === winner) return 'move';
  return view.locked[seat] ? 'locked' : 'open';
}

function shotEnd(play: Play, rival: Play): string {
  if (play.hit) return 'rival';
  return fires(rival.move) ? 'middle' : 'guard';
}

function Effect({ play, rival }: { readonly play: Play; readonly rival: Play }): ReactNode {
  return (
    <>
      {fires(play.move) && (
        <g transform={`translate(232 80) scale(${play.move === 'overcharge' ? 0.8 : 0.5})`}>
          <ImpactShape fill="var(--paper)" />
        </g>
      )}
      {play.move === 'charge' && (
        <g transform="translate(190 20) scale(2.2)" fill="var(--paper)">
          <MoveShape move="charge" />
        </g>
      )}
      {play.move === 'guard' && (
        <g
          transform="translate(108 46) scale(4.6)"
          fill="var(--paper)"
          opacity={rival.hit ? 0.35 : 1}
        >
          <MoveShape move="guard" />
        </g>
      )}
      {rival.hit && (
        <g transform="translate(52 104) scale(.75)">
          <g className="street-wound">
            <ImpactShape fill="var(--paper)" />
          </g>
        </g>
      )}
    </>
  );
}
