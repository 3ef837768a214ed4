import { at, range, type Seat } from '@standoff/rules';
import {
  type Duel,
  type DuelView,
  MAX_ENERGY,
  type Move,
  OVERCHARGE_COST,
  type Play,
} from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { BurstShape } from '../../ui/Burst.tsx';
import { colourOf, NameTag } from '../../ui/Emblem.tsx';
import { Gunslinger, type Pose } from '../../ui/Gunslinger.tsx';
import { Sunset } from '../../ui/Sunset.tsx';
import type { StageProps } from '../screens.ts';
import { MoveShape } from './MoveIcon.tsx';
import { t } from './t.ts';
import { fires } from './words.ts';
import './street.css';

const poses: Record<Move, Pose> = {
  charge: 'load',
  guard: 'brace',
  blast: 'aim',
  overcharge: 'aim',
};

/** The two duellists, face to face. On a phone its owner stands on the left. */
export function Street({
  view,
  cast,
  me = 0,
}: StageProps<Duel> & { readonly me?: Seat }): ReactNode {
  const plays = view.phase === 'reveal' ? view.plays : null;
  const sides = [me, 1 - me];
  return (
    <div className="street">
      <div className="street-scene">
        <Sunset />
        {sides.map((seat) => (
          <div key={seat} className="street-side" data-facing={seat === me ? 'right' : 'left'}>
            <p
              key={`${view.phase}.${view.locked[seat]}`}
              className="street-word"
              data-tone={toneOf(view, seat)}
            >
              <span className="unseen">{cast.name(seat)}: </span>
              {wordFor(view, seat)}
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

function wordFor(view: DuelView, seat: Seat): string {
  if (view.phase === 'reveal' && view.plays) return t(`moves.${at(view.plays, seat).move}`);
  return t(view.locked[seat] ? 'lockedIn' : 'choosing');
}

function toneOf(view: DuelView, seat: Seat): string {
  if (view.phase === 'reveal') return 'move';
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
          <BurstShape fill="var(--paper)" />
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
            <BurstShape fill="var(--paper)" />
          </g>
        </g>
      )}
    </>
  );
}

/** Energy, as the loaded chambers of a cylinder. It glows once it could overcharge. */
function Chambers({ energy }: { readonly energy: number }): ReactNode {
  return (
    <svg
      className="chambers"
      viewBox="-25 -25 50 50"
      data-hot={energy >= OVERCHARGE_COST}
      aria-hidden="true"
    >
      <g style={{ rotate: `${(-360 * energy) / MAX_ENERGY}deg` }}>
        <circle className="chambers-drum" r="23.5" />
        <circle r="2.5" fill="var(--ink)" />
        {range(1, MAX_ENERGY).map((chamber) => (
          <circle
            key={chamber}
            className="chambers-one"
            data-loaded={chamber <= energy}
            cy="-13.5"
            r="6.5"
            transform={`rotate(${(360 * chamber) / MAX_ENERGY})`}
          />
        ))}
      </g>
    </svg>
  );
}

function Hits({ hits, target }: { readonly hits: number; readonly target: number }): ReactNode {
  return (
    <span className="hits" role="img" aria-label={t('hits', { count: hits })}>
      {range(1, target).map((hit) => (
        <svg key={hit} viewBox="-55 -55 110 110" aria-hidden="true">
          {hit <= hits ? (
            <BurstShape fill="var(--accent)" />
          ) : (
            <circle r="30" fill="none" stroke="var(--muted)" strokeWidth="9" />
          )}
        </svg>
      ))}
    </span>
  );
}
