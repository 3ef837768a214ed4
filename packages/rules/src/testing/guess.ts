import * as z from 'zod';
import {
  at,
  enter,
  type Game,
  type GameTypes,
  type Phased,
  refuse,
  type Seat,
  toAll,
  waitFor,
} from '../engine/index.ts';

const settings = z.strictObject({
  rounds: z.int().min(1).max(3).default(2),
  prize: z.enum(['none', 'cake']).default('none'),
  iced: z
    .boolean()
    .default(false)
    .meta({ usedWith: { prize: 'cake' } }),
});
const action = z.strictObject({ type: z.literal('guess'), number: z.int() });
const dealShape = z.strictObject({ number: z.int() });

interface GuessState extends Phased<{ readonly name: 'guess' | 'over' }> {
  readonly roundsLeft: number;
  readonly number: number;
  readonly guesses: readonly (number | null)[];
}

interface Guess extends GameTypes {
  readonly settings: z.output<typeof settings>;
  readonly state: GuessState;
  readonly action: z.output<typeof action>;
  readonly event: { readonly type: 'guessed'; readonly seat: Seat } | { readonly type: 'closed' };
  readonly publicView: { readonly roundsLeft: number };
  readonly privateView: { readonly guess: number | null };
}

export const guessable = [1, 2, 3];

/** The smallest game that has a secret, a deal and a deadline, for testing the engine itself. */
export const guess: Game<Guess> = {
  id: 'guess',
  version: 1,
  settings,
  action,
  seats: () => ({ min: 2, max: 3 }),
  start(seats, { rounds }, context) {
    const { number } = context.deal({
      shape: dealShape,
      draw: (random) => ({ number: random.pick(guessable) }),
      flaw: (deal) => (guessable.includes(deal.number) ? null : 'number must be 1, 2 or 3'),
    });
    const guesses = Array(seats).fill(null);
    const phase = { name: 'guess' } as const;
    return { state: { phase, turn: 0, since: 0, roundsLeft: rounds, number, guesses }, events: [] };
  },
  act(state, seat, { number }) {
    if (seat === 'narrator') return refuse('playersOnly');
    if (!guessable.includes(number)) return refuse('outOfRange');
    const guesses = state.guesses.with(seat, number);
    return { state: { ...state, guesses }, events: toAll({ type: 'guessed', seat }) };
  },
  deadlines: ({ phase, since }, tempo) =>
    phase.name === 'over' ? [] : [{ ...waitFor(20_000, since, tempo), timer: null }],
  expire(state, context) {
    const roundsLeft = state.roundsLeft - 1;
    const name = roundsLeft > 0 ? 'guess' : 'over';
    const events = toAll({ type: 'closed' });
    return { state: enter({ ...state, roundsLeft }, { name }, context), events };
  },
  publicView: ({ roundsLeft }) => ({ roundsLeft }),
  privateView: ({ guesses }, seat) => ({ guess: at(guesses, seat) }),
  choices: ({ roundsLeft }) =>
    roundsLeft > 0 ? guessable.map((number) => ({ type: 'guess', number })) : [],
  calls: () => [],
  scores: ({ guesses }) => guesses.map(() => 0),
  outcome: ({ phase, guesses, number }) =>
    phase.name === 'over'
      ? { winners: guesses.flatMap((each, seat) => (each === number ? [seat] : [])) }
      : null,
};

/** A second version, in which a seat's first guess stands. */
export const revisedGuess: Game<Guess> = {
  ...guess,
  version: 2,
  earlier: [guess],
  act(state, seat, action, context) {
    const hasGuessed = seat !== 'narrator' && at(state.guesses, seat) !== null;
    return hasGuessed ? { state, events: [] } : guess.act(state, seat, action, context);
  },
};
