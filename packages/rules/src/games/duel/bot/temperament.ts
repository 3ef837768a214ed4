import { bestOf } from '../../../engine/bot.ts';
import { at, type Random, type Seat, sum, withCrowd } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import { chanceWith, type Mix, tabulate } from '../solver/equilibrium.ts';
import { seatsOf } from '../tournament/bracket.ts';
import { hauntsOf } from '../tournament/by-seat.ts';
import { ghostsOn } from '../tournament/ghosts.ts';
import type { TournamentView } from '../tournament/types.ts';
import { openTie } from '../tournament/views.ts';
import { type Move, moves } from '../types.ts';
import { type OpponentModel, predict } from './opponent-model.ts';

/** How many times as keen on its favourite moves a temperament makes a bot. */
const KEENNESS = 2.5;

/** A hothead likes to fire, a coward to guard, and a schemer whatever beats its rival's habits. */
export function temper(mix: Mix, temperament: Temperament, model: OpponentModel): Mix {
  const open = moves.filter((move) => mix[move]);
  const liked = favourites(temperament, open, model);
  const weights = tabulate(
    open,
    (move) => (mix[move] ?? 0) * (liked.includes(move) ? KEENNESS : 1),
  );
  const total = sum(Object.values(weights));
  return tabulate(open, (move) => (weights[move] ?? 0) / total);
}

function favourites(temperament: Temperament, open: Move[], model: OpponentModel): Move[] {
  const { position, settings } = model;
  switch (temperament) {
    case 'hothead':
      return ['blast', 'overcharge'];
    case 'coward':
      return position.rivalEnergy > 0 ? ['guard'] : [];
    case 'schemer': {
      const forecast = predict(model);
      const chance = (move: Move): number => chanceWith(move, forecast, position, settings);
      return [open.reduce((best, move) => (chance(move) > chance(best) ? move : best))];
    }
  }
}

/**
 * Whom to haunt. A hothead wants revenge, a coward follows the other ghosts, and a schemer picks
 * on whoever is ahead.
 */
export function chooseVictim(
  view: TournamentView,
  me: Seat,
  targets: readonly Seat[],
  temperament: Temperament | undefined,
  random: Random,
): Seat | null {
  const haunts = hauntsOf(view);
  function appeal(target: Seat): number {
    if (temperament === 'coward') return withCrowd(ghostsOn(haunts, target), view, target).length;
    if (temperament === 'hothead') {
      return view.ties.filter((tie) => tie.result?.winner === target && seatsOf(tie).includes(me))
        .length;
    }
    const tie = openTie(view, target);
    if (temperament !== 'schemer' || !tie?.duel) return 0;
    const { hits, energy } = at(tie.duel.duellists, tie.seats.indexOf(target));
    return 2 * hits + energy;
  }
  return bestOf(targets, appeal, 1, random);
}
