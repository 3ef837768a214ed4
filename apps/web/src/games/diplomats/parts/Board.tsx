import { at, hauntedByCrowd, type Seat } from '@standoff/rules';
import { type Diplomats, type DiplomatsView, ghostsOn, gunOf } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import { t as common } from '../../../locales/common.ts';
import { Burst } from '../../../ui/Burst.tsx';
import type { Cast } from '../../../ui/cast.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useSecondsUntil } from '../../../ui/match-time.ts';
import { Haunts } from '../../../ui/ring/Haunts.tsx';
import { type Aim, type Picker, Ring, type SeatStatus } from '../../../ui/ring/Ring.tsx';
import type { StageProps } from '../../screens.ts';
import { freshKills, heldGuns, isGhost } from '../queries.ts';
import { t } from '../t.ts';
import { Goals, Seal, Verdicts } from './Clippings.tsx';
import { Passport } from './Passport.tsx';
import { Race } from './Race.tsx';
import { TableTop } from './TableTop.tsx';
import './board.css';

interface Props extends StageProps<Diplomats> {
  readonly me?: Seat;
  readonly picker?: Picker | undefined;
}

/** The table between four press clippings: the nations' goals, and later each player's verdict. */
export function Board({ view, cast, me, picker }: Props): ReactNode {
  const { phase } = view;
  const count = view.guns.length - heldGuns(view).length;
  return (
    <div className="dip-board" data-phase={phase.name}>
      <div className="dip-table">
        <Ring
          cast={cast}
          me={me}
          picker={picker}
          aims={aimsOf(view)}
          statusOf={(seat) => statusOf(view, cast, seat)}
          scenery={(plan) => (
            <>
              <TableTop view={view} cast={cast} plan={plan} />
              <Haunts
                cast={cast}
                plan={plan}
                haunting={view.diplomats.map(({ haunts }) => haunts)}
                crowd={hauntedByCrowd(view)}
              />
              {plan.hasFigures && <Race guns={heldGuns(view)} cast={cast} />}
            </>
          )}
        >
          <span className="unseen">{t('gun.onTable', { count })}</span>
          {phase.name === 'hush' && phase.cause === 'kill' && <Burst>{t('bang')}</Burst>}
        </Ring>
      </div>
      {phase.name === 'verdict' ? (
        <Verdicts view={view} cast={cast} verdicts={phase.verdicts} />
      ) : (
        <Goals />
      )}
    </div>
  );
}

function aimsOf(view: DiplomatsView): Aim[] {
  const shots = freshKills(view).map(({ by, at }): Aim => ({ from: by, at, state: 'firing' }));
  const ready = heldGuns(view).filter((gun) => gun.ready);
  return [
    ...shots,
    ...ready.map(
      ({ holder, against }): Aim => ({ from: holder, at: against, state: 'taut', isRaised: true }),
    ),
  ];
}

function statusOf(view: DiplomatsView, cast: Cast, seat: Seat): SeatStatus {
  const { diplomats, guns, phase } = view;
  const { nation, alive, offering, restsUntil, roundsWon } = at(diplomats, seat);
  const gun = gunOf(guns, seat);
  const won = phase.name === 'verdict' && at(phase.verdicts, seat).won;
  const resting = alive && restsUntil !== null;
  const ghosts = ghostsOn(diplomats, seat);
  const facts = [
    ghosts.length > 0 && t('seat.hauntedBy', { names: cast.names(ghosts) }),
    view.crowdHaunts === seat && common('crowdGhost.haunted'),
    gun && t(gun.ready ? 'seat.armed' : 'seat.reaching'),
    resting && t('seat.resting'),
    roundsWon > 0 && t('score', { count: roundsWon }),
  ];
  return {
    state: alive ? 'in' : 'down',
    stamp: alive ? undefined : t('seat.shot'),
    spotlight: won || gun !== null,
    ...actingOf(view, seat),
    ...(isGhost(view, seat) && {
      state: 'out',
      pose: 'ghost',
      stamp: t('seat.ghost'),
      mood: phase.name === 'verdict' && !won ? 'glum' : 'gleeful',
    }),
    chip: ghosts.length > 0 || view.crowdHaunts === seat ? t('seat.haunted') : undefined,
    badge: <Passport nation={nation} />,
    mark: resting ? (
      <Wait until={restsUntil} />
    ) : (
      offering && (
        <Seal>
          <Icon name="tick" />
        </Seal>
      )
    ),
    caption: (
      <>
        {t(nation ? `nations.${nation}` : offering ? 'seat.offering' : 'seat.hidden')}
        {roundsWon > 0 && (
          <span aria-hidden="true">
            <Seal>{roundsWon}</Seal>
          </span>
        )}
      </>
    ),
    description: facts.filter(Boolean).join('. '),
  };
}

function actingOf(view: DiplomatsView, seat: Seat): SeatStatus {
  const { phase, guns, diplomats } = view;
  if (phase.name === 'verdict')
    return at(phase.verdicts, seat).won ? { pose: 'cheering' } : { mood: 'glum' };
  const gun = gunOf(guns, seat);
  if (gun) return gun.ready ? { mood: 'glaring' } : { pose: 'reaching', mood: 'glaring' };
  // A gun that was grabbed could be for anyone.
  const grabbed = heldGuns(view).filter(({ against }) => against === null);
  if (grabbed.some(({ ready }) => ready)) return { pose: 'handsUp', mood: 'sweating' };
  if (grabbed.length > 0) return { mood: 'shocked' };
  return at(diplomats, seat).offering ? { mood: 'gleeful' } : {};
}

/** An hourglass, with the seconds until this player may take a gun again. */
function Wait({ until }: { readonly until: number }): ReactNode {
  return (
    <span className="dip-wait">
      <svg viewBox="0 0 12 18" aria-hidden="true">
        <path d="M0 0h12v3L7.5 9l4.5 6v3H0v-3l4.5-6L0 3z" fill="currentColor" />
      </svg>
      {useSecondsUntil(until)}
    </span>
  );
}
