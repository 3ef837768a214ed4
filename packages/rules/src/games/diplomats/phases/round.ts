import {
  after,
  allSeats,
  at,
  type Context,
  enter,
  releaseCrowd,
  type Step,
  toAll,
} from '../../../engine/index.ts';
import { nationsDealer } from '../deals.ts';
import { isLastRound } from '../queries.ts';
import {
  DIPLOMATS,
  type Diplomats,
  type DiplomatsState,
  type RoundResult,
  type StopCause,
} from '../types.ts';
import { allTurned, showByConsent, turnCards } from './cards.ts';
import { anyoneWins, isWinnable, judge, type Situation } from './goals.ts';

export function nextRound(before: DiplomatsState, context: Context): Step<Diplomats> {
  if (isLastRound(before)) {
    return { state: enter(before, { name: 'over' }, context), events: [] };
  }
  const diplomats = context.deal(nationsDealer(before.settings)).nations.map((nation, seat) => ({
    nation,
    turned: false,
    offering: false,
    restsUntil: null,
    restsAfter: null,
    roundsWon: before.diplomats[seat]?.roundsWon ?? 0,
    haunts: null,
  }));
  const state = { ...before, round: before.round + 1, diplomats, kills: [] };
  return { state: enter(state, { name: 'look' }, context), events: [] };
}

/**
 * After any change: shows the cards if all have offered, then stops the round if it is won or
 * cannot be.
 */
export function checkRoundEnd(
  before: DiplomatsState,
  change: Step<Diplomats>,
  context: Context,
): Step<Diplomats> {
  const { state, events } = after(change.events, showByConsent(change.state));
  const killed = state.kills.length > before.kills.length;
  if (!killed && (allTurned(before) || !allTurned(state))) return { state, events };
  const situation = situationOf(state);
  if (!anyoneWins(situation) && isWinnable(situation)) return { state, events };
  return after(events, stopRound(state, killed ? 'kill' : 'cards', context));
}

export function stopRound(
  before: DiplomatsState,
  cause: StopCause,
  context: Context,
): Step<Diplomats> {
  const diplomats = before.diplomats.map((diplomat) => ({
    ...diplomat,
    restsUntil: null,
    restsAfter: null,
    haunts: null,
  }));
  const state = { ...releaseCrowd(before), diplomats, guns: [null, null] };
  return { state: enter(state, { name: 'hush', cause }, context), events: [] };
}

export function giveVerdict(
  before: DiplomatsState,
  cause: StopCause,
  context: Context,
): Step<Diplomats> {
  const { state, events } = turnCards(before, allSeats(DIPLOMATS));
  const result = resultOf(situationOf(state), cause);
  const diplomats = state.diplomats.map((diplomat, seat) => ({
    ...diplomat,
    roundsWon: diplomat.roundsWon + (at(result.verdicts, seat).won ? 1 : 0),
  }));
  return {
    state: enter({ ...state, diplomats }, { name: 'verdict', ...result }, context),
    events: [...events, ...toAll({ type: 'judged', ...result })],
  };
}

function resultOf(situation: Situation, cause: StopCause): RoundResult {
  const verdicts = judge(situation);
  if (cause !== 'time') return { ending: anyoneWins(situation) ? 'won' : 'hopeless', verdicts };
  return {
    ending: 'time',
    verdicts: verdicts.map((one) => (one.won ? { won: false, reason: 'neverChecked' } : one)),
  };
}

function situationOf({ diplomats, kills }: DiplomatsState): Situation {
  return { nations: diplomats.map(({ nation }) => nation), kills };
}
