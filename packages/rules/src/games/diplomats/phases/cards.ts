import { after, allSeats, at, type Seat, type Step, toAll, update } from '../../../engine/index.ts';
import { DIPLOMATS, type Diplomats, type DiplomatsState } from '../types.ts';

export function offer(state: DiplomatsState, seat: Seat, on: boolean): Step<Diplomats> {
  return {
    state: { ...state, diplomats: update(state.diplomats, seat, { offering: on }) },
    events: toAll({ type: 'offered', seat, on }),
  };
}

export function turnCards(state: DiplomatsState, seats: readonly Seat[]): Step<Diplomats> {
  const hidden = seats.filter((seat) => !at(state.diplomats, seat).turned);
  const diplomats = state.diplomats.map((diplomat, seat) =>
    hidden.includes(seat) ? { ...diplomat, turned: true, offering: false } : diplomat,
  );
  const events = hidden.flatMap((seat) =>
    toAll({ type: 'turned', seat, nation: at(diplomats, seat).nation }),
  );
  return { state: { ...state, diplomats }, events };
}

export function showByConsent(state: DiplomatsState): Step<Diplomats> {
  const consent = state.diplomats.every(({ turned, offering }) => turned || offering);
  if (!consent || allTurned(state)) return { state, events: [] };
  return after(toAll({ type: 'consented' }), turnCards(state, allSeats(DIPLOMATS)));
}

export function allTurned({ diplomats }: DiplomatsState): boolean {
  return diplomats.every(({ turned }) => turned);
}
