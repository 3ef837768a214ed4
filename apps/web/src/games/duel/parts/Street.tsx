import { at, type Seat } from '@standoff/rules';
import { type Duel, type DuelView, fires, type Play } from '@standoff/rules/duel';
import { type ReactNode, useContext } from 'react';
import { Bubble } from '../../../ui/Bubble.tsx';
import { ImpactShape } from '../../../ui/Burst.tsx';
import type { Person } from '../../../ui/cast.ts';
import { YetToFall } from '../../../ui/director/useShot.ts';
import { NameTag } from '../../../ui/NameTag.tsx';
import { type Acting, Puppet } from '../../../ui/puppet/Puppet.tsx';
import { Sunset } from '../../../ui/Sunset.tsx';
import type { StageProps } from '../../screens.ts';
import { t } from '../t.ts';
import { actingOf } from './acting.tsx';
import { Facades } from './Facades.tsx';
import { Frights, Ghosts, type Haunting } from './Ghosts.tsx';
import { Chambers, Hits } from './Tally.tsx';
import './street.css';

interface Props extends StageProps<Duel> {
  readonly me?: Seat;
  /** By side, at a table with ghosts. */
  readonly hauntings?: readonly Haunting[] | undefined;
  /** Who has won, in a tournament. */
  readonly winner?: Seat | undefined;
  /** It is a league's heat, so its loser is not out. */
  readonly isHeat?: boolean;
}

/** The two duellists, face to face. On a phone its owner stands on the left. */
export function Street({
  view,
  cast,
  me = 0,
  winner,
  isHeat = false,
  hauntings,
}: Props): ReactNode {
  const plays = view.phase === 'reveal' ? view.plays : null;
  const sides = [me, 1 - me];
  const isBeforeFall = useContext(YetToFall).length > 0;

  function actingFor(seat: Seat): Acting {
    const acting = actingOf(view, seat, seat === me ? 1 : -1, isBeforeFall);
    if (view.phase !== 'over' || winner === undefined) return acting;
    return { pose: seat === winner ? 'cheering' : 'down', towards: seat === me ? -1 : 1 };
  }

  return (
    <div className="street">
      <div className="street-scene">
        <Sunset />
        <Facades />
        {sides.map((seat) => (
          <div key={seat} className="street-side" data-facing={seat === me ? 'right' : 'left'}>
            <Says person={at(cast.people, seat)} />
            <p
              key={`${view.phase}.${view.locked[seat]}`}
              className="street-word"
              data-tone={toneOf(view, seat, winner)}
            >
              <span className="unseen">{cast.name(seat)}: </span>
              {wordFor(view, seat, winner, isHeat)}
            </p>
            <Puppet look={at(cast.people, seat).look} {...actingFor(seat)} />
            {hauntings && <Ghosts ghosts={at(hauntings, seat).ghosts} />}
            {plays?.[seat]?.spooked && (
              <span className="street-dropped">{t('ghosts.dropped')}</span>
            )}
            {plays && fires(at(plays, seat).move) && (
              <span
                className="street-shot"
                data-move={at(plays, seat).move}
                data-ends={shotEnd(at(plays, seat), at(plays, 1 - seat))}
              >
                <Impact end={shotEnd(at(plays, seat), at(plays, 1 - seat))} />
              </span>
            )}
          </div>
        ))}
      </div>
      {sides.map((seat) => (
        <section key={seat} className="street-tally" aria-label={cast.name(seat)}>
          <Chambers energy={at(view.duellists, seat).energy} />
          <div>
            <NameTag {...at(cast.people, seat)} />
            <span className="street-marks">
              <Hits hits={at(view.duellists, seat).hits} target={view.settings.target} />
              <Fear haunting={hauntings?.[seat]} />
            </span>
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

function Fear({ haunting }: { readonly haunting: Haunting | undefined }): ReactNode {
  const isHaunted = haunting && haunting.frights + haunting.ghosts.length > 0;
  return isHaunted && <Frights frights={haunting.frights} />;
}

function wordFor(view: DuelView, seat: Seat, winner: Seat | undefined, isHeat: boolean): string {
  if (view.phase === 'over' && winner !== undefined)
    return t(seat === winner ? 'knockout.won' : isHeat ? 'league.lost' : 'knockout.out');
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

/** Where a shot ends, and the noise that a guard makes of it. */
function Impact({ end }: { readonly end: string }): ReactNode {
  return (
    <span className="street-impact" data-word={end === 'guard' ? t('noises.clang') : ''}>
      <svg viewBox="-55 -55 110 110" aria-hidden="true">
        <ImpactShape fill="var(--paper)" />
      </svg>
    </span>
  );
}
