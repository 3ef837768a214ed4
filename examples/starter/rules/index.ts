// Everyone picks a number in secret. If nobody else picked yours, you score that many points.
import * as z from 'zod';
import {
  allSeats,
  beat,
  enter,
  type Game,
  leaders,
  type Phased,
  partySettings,
  range,
  refuse,
  toAll,
  waitFor,
} from '../../engine/index.ts';

const ROUNDS = 3;
const HIGHEST = 5;

const settings = z.strictObject(partySettings);
const action = z.strictObject({ type: z.literal('pick'), number: z.int().min(1).max(HIGHEST) });

interface State extends Phased<{ readonly name: 'choose' | 'reveal' | 'over' }> {
  readonly round: number;
  readonly scores: readonly number[];
  readonly picks: readonly (number | null)[];
}

export interface Starter {
  settings: z.output<typeof settings>;
  state: State;
  action: z.output<typeof action>;
  event: { readonly type: 'revealed'; readonly picks: State['picks'] };
  refusal: never;
  timer: null;
  publicView: Pick<State, 'phase' | 'round' | 'scores'> & { readonly picked: State['picks'] };
  privateView: { readonly picked: number | null };
}

export const starter: Game<Starter> = {
  id: 'starter',
  version: 1,
  settings,
  action,
  seats: () => ({ min: 2, max: 8 }),

  start(seats, _settings, { now }) {
    const [scores, picks] = [allSeats(seats).map(() => 0), allSeats(seats).map(() => null)];
    const phase = { name: 'choose' } as const;
    return { state: { phase, turn: 0, since: now, round: 1, scores, picks }, events: [] };
  },

  act(state, seat, { number }, context) {
    if (seat === 'narrator') return refuse('playersOnly');
    if (state.phase.name !== 'choose' || state.picks[seat] !== null) return refuse('notNow');
    const next = { ...state, picks: state.picks.with(seat, number) };
    if (next.picks.includes(null)) return { state: next, events: [] };
    return starter.expire(next, context, null);
  },

  deadlines({ phase, since }, tempo) {
    if (phase.name === 'over') return [];
    const due = phase.name === 'choose' ? waitFor(15_000, since, tempo) : beat(4_000, since, tempo);
    return [{ ...due, timer: null }];
  },

  expire(state, context) {
    const { phase, round, picks } = state;
    if (phase.name === 'choose') {
      const gains = picks.map((pick) =>
        picks.indexOf(pick) === picks.lastIndexOf(pick) ? pick : 0,
      );
      const scores = state.scores.map((score, seat) => score + (gains[seat] ?? 0));
      const revealed = enter({ ...state, scores }, { name: 'reveal' }, context);
      return { state: revealed, events: toAll({ type: 'revealed', picks }) };
    }
    if (round === ROUNDS) return { state: enter(state, { name: 'over' }, context), events: [] };
    const cleared = { ...state, round: round + 1, picks: picks.map(() => null) };
    return { state: enter(cleared, { name: 'choose' }, context), events: [] };
  },

  publicView({ phase, round, scores, picks }) {
    const picked = phase.name === 'choose' ? picks.map(() => null) : picks;
    return { phase, round, scores, picked };
  },
  privateView: ({ picks }, seat) => ({ picked: picks[seat] ?? null }),
  choices: ({ phase }, { picked }) =>
    phase.name === 'choose' && picked === null
      ? range(1, HIGHEST).map((number) => ({ type: 'pick', number }))
      : [],
  calls: () => [],

  scores: ({ scores }) => scores,
  outcome: ({ phase, scores }) => (phase.name === 'over' ? { winners: leaders(scores) } : null),
};
