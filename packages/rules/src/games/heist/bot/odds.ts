import { at, type Seat, sum } from '../../../engine/index.ts';
import { inWarehouse } from '../queries.ts';
import type { HeistView } from '../types.ts';

/** The rough chance that a robber has not been shot by the time their number is called. */
const GUN_SURVIVES = 0.85;

/** The chance that my card is called before one that I cannot see. */
export function chanceToFireFirst(card: number, highestCard: number): number {
  return (highestCard - card) / (highestCard - 1);
}

/** Each seat's rough chance of standing after the shots, if I aim at `target` and no other gun moves. */
export function survivalChances(
  view: HeistView,
  me: Seat,
  target: Seat | null,
  speed: number,
  claimedSpeeds: readonly number[],
): number[] {
  const aims = view.robbers.map(({ aim }, seat) => (seat === me ? target : aim));
  const fires = aims.map(() => 1);
  aims.forEach((victim, shooter) => {
    if (victim === null) return;
    const unswayed = shooter === me ? speed : victim === me ? 1 - speed : 0.5;
    const edge = Math.max(-1, Math.min(1, at(claimedSpeeds, shooter) - at(claimedSpeeds, victim)));
    const first = unswayed + edge * (edge > 0 ? 1 - unswayed : unswayed);
    // Of two who face each other, the faster has nothing to fear from the slower.
    const sure = aims[victim] === shooter ? 1 : GUN_SURVIVES;
    fires[victim] = at(fires, victim) * (1 - first * sure);
  });
  const stands: number[] = view.robbers.map(({ standing }) => Number(standing === 'in'));
  aims.forEach((victim, shooter) => {
    if (victim !== null) stands[victim] = at(stands, victim) * (1 - at(fires, shooter));
  });
  return stands;
}

/** The notes that each seat can expect from staying: its share, less the round that a wound costs. */
export function expectedNotes(view: HeistView, stands: readonly number[]): number[] {
  const present = inWarehouse(view.robbers);
  const standing = sum(stands);
  const wound = view.round < view.settings.rounds ? view.haul / view.robbers.length : 0;
  return stands.map((chance, seat) => {
    if (!present.includes(seat)) return 0;
    return (chance * view.pot) / (1 + standing - chance) - (1 - chance) * wound;
  });
}

/** How much each other seat's gain matters to me. The richest matter most; the weights add up to 1. */
export function rivalWeights({ robbers }: HeistView, me: Seat): number[] {
  const weights = robbers.map(({ notes }, seat) => (seat === me ? 0 : Math.exp(notes / 5)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
