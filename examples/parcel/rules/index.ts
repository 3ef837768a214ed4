import * as z from 'zod';
import * as kit from '../../engine/index.ts';

const POINTS_TO_WIN = 3;

const settings = z.strictObject(kit.partySettings);
const action = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('send'), target: z.int() }),
  z.strictObject({ type: z.enum(['open', 'return']) }),
]);
const contents = z.enum(['gold', 'bomb']);
type Contents = z.output<typeof contents>;

type Phase =
  | { name: 'send' | 'over' }
  | { name: 'decide'; target: kit.Seat }
  | { name: 'opened'; target: kit.Seat; opener: kit.Seat; inside: Contents };
type View = { phase: Phase; sender: kit.Seat; scores: number[] };
type State = View & kit.Phased<Phase> & { inside: Contents };

export interface Parcel {
  settings: z.output<typeof settings>;
  state: State;
  action: z.output<typeof action>;
  event: { type: Contents; seat: kit.Seat };
  refusal: never;
  timer: null;
  publicView: View;
  privateView: { inside: Contents | null };
}

const packing: kit.Dealer<Contents> = {
  shape: contents,
  draw: (random) => random.pick(contents.options),
  flaw: () => null,
};

function choices({ phase, sender, scores }: View, seat: kit.Seat): Parcel['action'][] {
  if (phase.name === 'decide' && seat === phase.target)
    return [{ type: 'open' }, { type: 'return' }];
  if (phase.name !== 'send' || seat !== sender) return [];
  const others = kit.allSeats(scores.length).filter((target) => target !== seat);
  return others.map((target) => ({ type: 'send', target }));
}

function go(state: State, phase: Phase, context: kit.Context): kit.Step<Parcel> {
  return { state: kit.enter(state, phase, context), events: [] };
}

function open(
  state: State,
  target: kit.Seat,
  opener: kit.Seat,
  context: kit.Context,
): kit.Step<Parcel> {
  const { inside, sender } = state;
  const other = opener === target ? sender : target;
  const scorer = inside === 'gold' ? opener : other;
  const scores = state.scores.with(scorer, kit.at(state.scores, scorer) + 1);
  const step = go({ ...state, scores }, { name: 'opened', target, opener, inside }, context);
  return kit.after(kit.toAll({ type: inside, seat: opener }), step);
}

export const parcel: kit.Game<Parcel> = {
  id: 'parcel',
  version: 1,
  settings,
  action,
  seats: () => ({ min: 2, max: 8 }),

  start(seats, _settings, context) {
    const scores = kit.allSeats(seats).map(() => 0);
    const table = { sender: 0, scores, inside: context.deal(packing) };
    return { state: { ...table, phase: { name: 'send' }, turn: 0, since: 0 }, events: [] };
  },

  act(state, seat, action, context) {
    if (seat === 'narrator') return kit.refuse('playersOnly');
    const isListed = choices(state, seat).some(
      (one) => JSON.stringify(one) === JSON.stringify(action),
    );
    if (!isListed) return kit.refuse('notNow');
    if (action.type === 'send')
      return go(state, { name: 'decide', target: action.target }, context);
    return open(state, seat, action.type === 'open' ? seat : state.sender, context);
  },

  deadlines({ phase, since }, tempo) {
    if (phase.name === 'over') return [];
    const due =
      phase.name === 'opened' ? kit.beat(4_000, since, tempo) : kit.waitFor(20_000, since, tempo);
    return [{ ...due, timer: null }];
  },

  expire(state, context) {
    const { phase, sender, scores } = state;
    const neighbour = (sender + 1) % scores.length;
    if (phase.name === 'send') return go(state, { name: 'decide', target: neighbour }, context);
    if (phase.name === 'decide') return open(state, phase.target, phase.target, context);
    if (scores.includes(POINTS_TO_WIN)) return go(state, { name: 'over' }, context);
    const packed = { ...state, sender: neighbour, inside: context.deal(packing) };
    return go(packed, { name: 'send' }, context);
  },

  publicView: ({ phase, sender, scores }) => ({ phase, sender, scores }),
  privateView: ({ sender, inside }, seat) => ({ inside: seat === sender ? inside : null }),
  choices: (view, _mine, seat) => choices(view, seat),
  calls: () => [],
  scores: ({ scores }) => scores,
  outcome: ({ phase, scores }) => (phase.name === 'over' ? { winners: kit.leaders(scores) } : null),
  deeds: ({ type, seat }) => (type === 'bomb' ? [{ kind: 'fell', seat }] : []),
};
