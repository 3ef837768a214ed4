import { at, type Seat, type TiebreakView } from '@standoff/rules';
import { type ReactNode, useContext } from 'react';
import { type Cast, castOf } from '../../ui/cast.ts';
import { CurrentBeat, YetToFall } from '../../ui/director/useShot.ts';
import { useSecondsUntil } from '../../ui/match-time.ts';
import { colourOf } from '../../ui/puppet/coats.ts';
import { Wearing } from '../../ui/puppet/costume.ts';
import { inked } from '../../ui/puppet/ink.tsx';
import { type Aim, type Picker, Ring, type SeatStatus } from '../../ui/ring/Ring.tsx';
import { Duck, duckInArms } from './Duck.tsx';
import { fallenOf, type ShownView } from './queries.ts';
import { t } from './t.ts';
import './tiebreak.css';

interface Props {
  readonly view: ShownView;
  readonly cast: Cast;
  readonly me?: Seat | undefined;
  readonly picker?: Picker | undefined;
}

/** With more than this, faces shrink to leave room for their hats. */
const FEW = 6;

/** A ring of the contenders alone, so that two of sixteen still fill the screen. */
export function Board({ view, cast, me, picker }: Props): ReactNode {
  const { contenders } = view;
  const yetToFall = useContext(YetToFall);
  const placeOf = (seat: Seat): number => contenders.indexOf(seat);
  const seatAt = (place: number): Seat => at(contenders, place);
  const hasFallen = yetToFall.length === 0;
  const aims = aimsOf(view, hasFallen).map((aim) => ({
    ...aim,
    from: placeOf(aim.from),
    at: aim.at === null ? null : placeOf(aim.at),
  }));
  return (
    <div className="tiebreak-board">
      <YetToFall value={yetToFall.map(placeOf)}>
        <Ring
          cast={castOf(contenders.map((seat) => at(cast.people, seat)))}
          me={me === undefined ? undefined : placeOf(me)}
          aims={aims}
          scale={contenders.length > FEW ? 0.8 : 1}
          picker={
            picker && {
              label: (place) => picker.label(seatAt(place)),
              allows: (place) => picker.allows(seatAt(place)),
              pick: (place) => picker.pick(seatAt(place)),
            }
          }
          statusOf={(place) => ({
            ...statusOf(view, seatAt(place), hasFallen),
            outline: <Hat look={at(cast.people, seatAt(place)).look} />,
          })}
        >
          <Middle view={view} />
        </Ring>
      </YetToFall>
    </div>
  );
}

function aimsOf({ phase, contenders, hider, aims }: TiebreakView, hasFallen: boolean): Aim[] {
  if (phase.name === 'over' || (phase.name === 'bang' && hasFallen)) return [];
  return contenders
    .filter((seat) => seat !== hider)
    .map((from): Aim => {
      const target = aims.find(({ by }) => by === from)?.at ?? null;
      const aim = { from, at: target, isAtHat: true };
      if (phase.name !== 'bang')
        return { ...aim, state: phase.name === 'count' ? 'taut' : 'aiming' };
      return { ...aim, state: 'firing', ends: target === phase.prize ? undefined : 'returned' };
    });
}

function statusOf(view: ShownView, seat: Seat, hasFallen: boolean): SeatStatus {
  const { phase, hider, aims } = view;
  const isHider = seat === hider;
  const role: SeatStatus = isHider ? { caption: t('hider') } : {};
  const prize = phase.name === 'bang' ? phase.prize : view.prize;
  const wearing = seat === prize ? { badge: <Duck />, description: t('hadDuck') } : {};
  if (phase.name === 'bang' || phase.name === 'over') {
    const isDown = fallenOf(view).includes(seat);
    const down = { ...role, state: 'down', stamp: t(isHider ? 'foundOut' : 'missed') } as const;
    if (!hasFallen) return { ...(isDown ? down : role), ...wearing };
    return isDown ? down : { ...role, pose: 'cheering', gear: duckInArms, mark: <Duck /> };
  }
  // The hider's face is the same wherever the duck is.
  if (isHider) return { ...role, ...wearing, mood: 'smug', pose: 'standing', spotlight: true };
  const isOnOwnHat = aims.some(({ by, at }) => by === seat && at === seat);
  return { ...wearing, chip: isOnOwnHat ? t('ownHat') : undefined };
}

/** A face has no hat of its own, and here the hats are the game. */
function Hat({ look }: { readonly look: number }): ReactNode {
  return (
    <svg viewBox="-90 -90 180 180" color={colourOf(look)} aria-hidden="true">
      <g {...inked} transform="translate(0 -42)">
        {useContext(Wearing).hat}
      </g>
    </svg>
  );
}

function Middle({ view: { phase } }: { readonly view: TiebreakView }): ReactNode {
  const endsAt = useContext(CurrentBeat)?.endsAt ?? null;
  if (phase.name === 'count') return endsAt !== null && <Count endsAt={endsAt} />;
  if (phase.name !== 'tied' && phase.name !== 'hide') return null;
  return (
    <div className="tiebreak-prize" data-phase={phase.name}>
      <Duck />
      {phase.name === 'tied' && (
        <span className="display" aria-hidden="true">
          {t('progress')}
        </span>
      )}
    </div>
  );
}

function Count({ endsAt }: { readonly endsAt: number }): ReactNode {
  const number = Math.max(1, useSecondsUntil(endsAt));
  return (
    <span key={number} className="tiebreak-count display" aria-hidden="true">
      {number}
    </span>
  );
}
