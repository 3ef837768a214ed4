import { allSeats, at, crowdView, type Seat } from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { isAiming } from './queries.ts';
import type {
  Cowboy,
  CowboysAction,
  CowboysSecrets,
  CowboysState,
  CowboysView,
  CowboyView,
} from './types.ts';

export function publicView(state: CowboysState): CowboysView {
  return {
    settings: state.settings,
    phase: state.phase,
    round: state.round,
    sheriff: state.sheriff,
    cowboys: state.cowboys.map((cowboy) => cowboyView(cowboy, isAiming(state.phase))),
    deckSize: state.deck.length,
    discardsSize: state.discards.length,
    ...crowdView(state),
  };
}

function cowboyView(cowboy: Cowboy, aimIsSecret: boolean): CowboyView {
  const { alive, lives, haunts, downfall, aim, bullet, boons, hand, played } = cowboy;
  return {
    alive,
    lives,
    haunts,
    downfall,
    hasAimed: aim !== null,
    aim: aimIsSecret ? null : aim,
    bullet,
    boons,
    handSize: hand.length,
    face: played?.face ?? null,
    card: played && played.face !== 'down' ? played.card : null,
  };
}

export function privateView(state: CowboysState, seat: Seat): CowboysSecrets {
  const { hand, aim, played, tentative } = at(state.cowboys, seat);
  return {
    hand,
    aim: isAiming(state.phase) ? aim : null,
    card: played?.face === 'down' ? played.card : null,
    tentative,
  };
}

export function choices(view: CowboysView, mine: CowboysSecrets, seat: Seat): CowboysAction[] {
  const seats = allSeats(view.cowboys.length);
  const candidates: CowboysAction[] = [
    ...seats.map((target) => ({ type: 'aim', target }) as const),
    { type: 'count' },
    ...[...new Set(mine.hand)].map((card) => ({ type: 'ready', card }) as const),
    ...seats.map((target) => ({ type: 'pick', target }) as const),
    ...seats.map((target) => ({ type: 'haunt', target }) as const),
  ];
  return candidates.filter((action) => whyRefused(view, mine, seat, action) === null);
}
