import { at, type GameTypes, type Seat } from '../engine/index.ts';
import { placingsIn } from './draw.ts';
import { planHeats } from './plan.ts';
import { heatOf } from './queries.ts';
import type { Format } from './reducer.ts';
import type { Heat, HeatSummary, HeatsState, HeatsSummary, HeatsView, InHeats } from './types.ts';

/** The public view, without any heat's own. A heat that had ended in `earlier` is not ranked again. */
export function summaryOf<T extends GameTypes>(
  format: Format<T>,
  { phase, round, settings, heats }: HeatsState<T>,
  earlier?: HeatsSummary,
): HeatsSummary {
  return {
    phase,
    round,
    rounds: planHeats(format.game, settings, format).rounds.length,
    players: format.players,
    heats: heats.map((heat, index) => {
      const known = earlier?.heats[index];
      return known?.winners ? known : heatSummary(format, heat);
    }),
  };
}

function heatSummary<T extends GameTypes>(
  { game, players }: Format<T>,
  heat: Heat<T>,
): HeatSummary {
  const { round, seats, state } = heat;
  const winners = game.outcome(state)?.winners.map((own) => at(seats, own)) ?? null;
  const leader = winners && at(placingsIn(game, heat, players), 0).seat;
  return { round, seats, winners: winners?.toSorted((a, b) => a - b) ?? null, leader };
}

export function publicView<T extends GameTypes>(
  format: Format<T>,
  state: HeatsState<T>,
): HeatsView<T> {
  const views = state.heats.map((heat) => format.game.publicView(heat.state));
  return joinViews(state, summaryOf(format, state), views);
}

/** The public view, for one who already has the summary and each heat's own. */
export function joinViews<T extends GameTypes>(
  { haunted }: HeatsState<T>,
  summary: HeatsSummary,
  views: readonly T['publicView'][],
): HeatsView<T> {
  const { phase, round, rounds, players } = summary;
  const heats = summary.heats.map(({ round, seats, winners, leader }, index) => ({
    round,
    seats,
    winners,
    leader,
    view: at(views, index),
  }));
  return { phase, round, rounds, players, heats, haunted };
}

export function privateView<T extends GameTypes>(
  { game }: Format<T>,
  { heats }: HeatsState<T>,
  seat: Seat,
): InHeats<T>['privateView'] {
  const heat = heatOf(heats, seat);
  const { state, seats } = at(heats, heat);
  return { heat, mine: game.privateView(state, seats.indexOf(seat)) };
}
