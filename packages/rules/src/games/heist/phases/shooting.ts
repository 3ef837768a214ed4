import {
  at,
  type Context,
  enter,
  type Seat,
  type Step,
  sum,
  toAll,
} from '../../../engine/index.ts';
import { equalShares, inWarehouse, waitingToPlay, willFire } from '../queries.ts';
import type { Draw, Heist, HeistState, Robber, Shot } from '../types.ts';
import { pay } from './payout.ts';
import { clearAimsAndCards, openTalk } from './round.ts';

const QUIET_MINI_ROUNDS = 3;

export function bang(state: HeistState, context: Context): Step<Heist> {
  const robbers = state.robbers.map((robber) => ({ ...robber, staying: false }));
  return {
    state: enter({ ...state, robbers }, { name: 'bang' }, context),
    events: toAll({ type: 'bang' }),
  };
}

export function afterBang(state: HeistState, context: Context): Step<Heist> {
  if (waitingToPlay(state).length === 0) return callNextNumber(state, context);
  return { state: enter(state, { name: 'play', when: 'late' }, context), events: [] };
}

/**
 * Only numbers that someone holds are called. Those who fled took theirs with them. Quick calls
 * also pass over each number on which no gun would fire.
 */
export function callNextNumber(state: HeistState, context: Context): Step<Heist> {
  const cards = state.robbers.map(({ standing, card }) => (standing === 'fled' ? null : card));
  const isWorthCalling = (seat: Seat): boolean =>
    !state.settings.quickCalls || willFire(at(state.robbers, seat));
  const uncalled = cards.filter(
    (card, seat): card is number => card !== null && card > state.called && isWorthCalling(seat),
  );
  if (uncalled.length === 0) return afterShots(state, context);

  const number = Math.min(...uncalled);
  const draws = cards.flatMap((card, seat) => (card === number ? [drawGun(state, seat)] : []));
  const shots: Shot[] = draws.flatMap((draw) =>
    draw.result === 'fired' ? [{ by: draw.seat, at: draw.target, card: number }] : [],
  );
  const robbers = state.robbers.map(
    (robber, seat): Robber =>
      shots.some((shot) => shot.at === seat) ? { ...robber, standing: 'shot' } : robber,
  );
  const next: HeistState = {
    ...state,
    robbers,
    called: number,
    shots: [...state.shots, ...shots],
    lastEventfulMiniRound: shots.length > 0 ? state.miniRound : state.lastEventfulMiniRound,
  };
  return {
    state: enter(next, { name: 'call', number, draws }, context),
    events: toAll(...shots.map((shot) => ({ type: 'shot', ...shot }) as const)),
  };
}

function drawGun(state: HeistState, seat: Seat): Draw {
  const { standing, aim } = at(state.robbers, seat);
  if (aim === null) return { result: 'holstered', seat };
  return standing === 'shot' ? { result: 'tooSlow', seat } : { result: 'fired', seat, target: aim };
}

/** Giving the odd notes to one robber parts those who have survived the same rounds. */
function splitShares(state: HeistState): number[] {
  const shares = equalShares(state.robbers, state.pot);
  const quickest = state.settings.oddNotes ? firstToFire(state) : null;
  if (quickest === null) return shares;
  return shares.with(quickest, at(shares, quickest) + state.pot - sum(shares));
}

/** Of those left standing. Null if none of them fired, or two fired first together. */
function firstToFire({ shots, robbers }: HeistState): Seat | null {
  const [first, second] = shots.filter(({ by }) => at(robbers, by).standing === 'in');
  return first && first.card !== second?.card ? first.by : null;
}

function afterShots(state: HeistState, context: Context): Step<Heist> {
  const standing = inWarehouse(state.robbers).length;
  const shares = splitShares(state);
  if (standing === 0) return pay(state, 'nobody', shares, context);
  if (standing === 1 || !state.settings.showdown) return pay(state, 'split', shares, context);
  if (state.miniRound - state.lastEventfulMiniRound >= QUIET_MINI_ROUNDS) {
    return pay(state, 'stalemate', shares, context);
  }
  return openTalk({ ...clearAimsAndCards(state), miniRound: state.miniRound + 1 }, context);
}
