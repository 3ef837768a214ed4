import { NO_FORECAST, PREDICTION_POINTS, type Question } from '@standoff/protocol';
import { countdownOf, type Deed, type Match, type Seat } from '@standoff/rules';
import type { Prediction, Predictor } from '../record.ts';
import type { Predictions } from '../state.ts';

export const NO_PREDICTIONS: Predictions = { forecasts: new Map(), fallen: [], seers: [] };

export function withPrediction(all: Predictions, { by, question, seat }: Prediction): Predictions {
  const before = all.forecasts.get(by) ?? NO_FORECAST;
  const forecast = { ...before, picks: { ...before.picks, [question]: seat } };
  return { ...all, forecasts: new Map(all.forecasts).set(by, forecast) };
}

/** Settles whatever a step of the match has answered. */
export function settlePredictions(
  all: Predictions,
  deeds: readonly Deed[],
  match: Match,
): Predictions {
  const fell = deeds.filter(({ kind }) => kind === 'fell').map(({ seat }) => seat);
  const fallen = [...all.fallen, ...fell];
  if (countdownOf(match)?.kind === 'beat') return { ...all, fallen };
  const settled = fallen.length > 0 ? settle(all, 'falls', fallen) : all;
  const winners = match.game.outcome(match.state)?.winners;
  return winners ? settle(settled, 'wins', winners) : settled;
}

function settle(all: Predictions, question: Question, answers: readonly Seat[]): Predictions {
  const forecasts = new Map(all.forecasts);
  const seers: Predictor[] = [];
  for (const [by, forecast] of all.forecasts) {
    const { [question]: seat, ...picks } = forecast.picks;
    if (seat === undefined) continue;
    const right = answers.includes(seat);
    const points = forecast.points + (right ? PREDICTION_POINTS[question] : 0);
    forecasts.set(by, { picks, points, last: { question, seat, right } });
    if (right) seers.push(by);
  }
  return { forecasts, fallen: [], seers };
}
