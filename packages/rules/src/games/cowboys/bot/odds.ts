import { at, clockwiseFrom, type Seat, seatsWhere, sum, update } from '../../../engine/index.ts';
import { cards, fullDeck } from '../cards/deck.ts';
import { fireVolley, spendBulletsAndDeflectors } from '../phases/volley.ts';
import { finalTarget } from '../queries.ts';
import type { CardId, Cowboy, CowboysView } from '../types.ts';

/** Rough chances that a shot which would hit now still does: cards to come may spoil it. */
const SPOILT_BY_EACH_CARD = 0.08;
const SPOILT_BY_OWN_CARD = 0.35;
const RED_SHARE = fullDeck.filter((card) => cards[card].colour === 'red').length / fullDeck.length;

/**
 * The cowboys as far as a view shows them, in the shape that card effects take. My card is face up.
 */
export function cowboysFromView({ cowboys, phase }: CowboysView, me: Seat): Cowboy[] {
  return cowboys.map(({ alive, lives, haunts, downfall, aim, bullet, boons, face, card }, seat) => {
    const lies = phase.name === 'ready' ? 'down' : face;
    // No effect looks at which card lies face down, so any will do.
    const played = lies && { card: card ?? 'misfire', face: seat === me ? 'up' : lies };
    return { alive, lives, haunts, downfall, aim, bullet, boons, hand: [], played, tentative: {} };
  });
}

/** My rough chance of winning, once my card has resolved. It treats every life as the last. */
export function chanceAfter(
  cowboys: readonly Cowboy[],
  me: Seat,
  card: CardId,
  picked: Seat,
): number {
  const { effect, sequel } = cards[card];
  if (sequel === 'roulette') return afterRoulette(cowboys, me, picked);
  if (sequel === 'volley' && at(cowboys, me).bullet) {
    const { shots, eliminated } = fireVolley(cowboys, [me]);
    const fallen = eliminated.map(({ seat }) => seat);
    return chance(fallen.reduce(eliminate, spendBulletsAndDeflectors(cowboys, shots)), me);
  }
  return chance(effect ? effect(cowboys, me, picked) : cowboys, me);
}

function afterRoulette(cowboys: readonly Cowboy[], me: Seat, first: Seat): number {
  const order = clockwiseFrom(first, cowboys.length).filter((seat) => at(cowboys, seat).alive);
  const weights = order.map((_, place) => (1 - RED_SHARE) ** place);
  const chances = order.map(
    (seat, place) => at(weights, place) * chance(eliminate(cowboys, seat), me),
  );
  return sum(chances) / sum(weights);
}

function eliminate(cowboys: readonly Cowboy[], seat: Seat): Cowboy[] {
  return update(cowboys, seat, { alive: false, bullet: false });
}

/** My rough chance of winning: surviving the volley counts for more when fewer others do. */
function chance(cowboys: readonly Cowboy[], me: Seat): number {
  const stands = cowboys.map(({ alive }) => Number(alive));
  if (sum(stands) === 1) return at(stands, me);
  const unturned = seatsWhere(cowboys, ({ alive, played }) => alive && played?.face === 'down');
  const loaded = seatsWhere(cowboys, ({ alive, bullet }) => alive && bullet);
  const unspoilt = (1 - SPOILT_BY_EACH_CARD) ** unturned.length;
  for (const shot of fireVolley(cowboys, loaded).shots) {
    if (shot.fate !== 'hit') continue;
    const victim = finalTarget(shot);
    const hits = unspoilt * (unturned.includes(victim) ? 1 - SPOILT_BY_OWN_CARD : 1);
    const fallen = at(cowboys, victim).boons.includes('deadman') ? [victim, shot.by] : [victim];
    for (const seat of fallen) stands[seat] = at(stands, seat) * (1 - hits);
  }
  const rivals = sum(stands) - at(stands, me);
  return at(stands, me) / (1 + 1.5 * rivals);
}
