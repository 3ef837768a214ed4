import { allSeats, at, type Seat } from '@standoff/rules';
import { type JiangjuView, type Shot, wearsVest } from '@standoff/rules/jiangju';
import {
  type CloseUp,
  gunfire,
  heldBreath,
  PAYOFF,
  type Scene,
  WIDE,
} from '../../ui/director/scene.ts';
import { vest } from './parts/costume.tsx';
import { shootersOf, theDead } from './queries.ts';
import { t } from './t.ts';

/** The bullets cross the street in slow motion. */
const SLOW_BANG_MS = 1_900;

export function sceneOf(view: JiangjuView): Scene {
  const { phase, players, shots } = view;
  switch (phase.name) {
    case 'breath':
      return heldBreath(allSeats(players.length), 3_000);
    case 'bang':
      return bang(view, shots ?? [], phase.saved);
    case 'doves':
    case 'flowers':
      return PAYOFF;
    default:
      return WIDE;
  }
}

/** The close-up goes to whoever drew the most guns, or to a Vest that held. */
function bang(view: JiangjuView, shots: readonly Shot[], saved: readonly Seat[]): Scene {
  const struck = theDead(view);
  const gunsOn = (seat: Seat): number => shots.filter((shot) => shot.at === seat).length;
  const [target] = [...struck.toSorted((a, b) => gunsOn(b) - gunsOn(a)), ...saved];
  return gunfire({
    fired: shots.map(({ by }) => by),
    struck,
    closeUp: target === undefined ? undefined : closeUpOf(view, target),
    bangMs: SLOW_BANG_MS,
    ms: 4_500,
  });
}

function closeUpOf(view: JiangjuView, seat: Seat): CloseUp {
  const word = t('bang');
  const seats = shootersOf(view, seat).filter((by) => by !== seat);
  if (seats.length === 0) {
    const guns = [{ side: 1, degrees: -118, isFiring: true }] as const;
    return { shooter: { seats: [seat], mood: 'shocked', guns }, word, bullet: null };
  }
  const right = { side: 1, degrees: 0, isFiring: true } as const;
  const firesTwo = seats.every((by) => view.shots?.filter((shot) => shot.by === by).length === 2);
  const guns = firesTwo ? ([right, { side: -1, degrees: 200, isFiring: true }] as const) : [right];
  const player = at(view.players, seat);
  const target = { seats: [seat], gear: wearsVest(player) && vest };
  return {
    shooter: { seats, guns },
    target: player.alive ? { ...target, pose: 'standing', mood: 'smug' } : target,
    word: player.alive ? t('stamp.saved') : word,
    bullet: 'hits',
  };
}
