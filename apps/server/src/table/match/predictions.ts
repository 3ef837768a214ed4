import { NO_FORECAST, PREDICTION_POINTS, type Question } from '@standoff/protocol';
import { type Deed, heatOf, type Seat } from '@standoff/rules';
import type { Prediction, Predictor } from '../record.ts';
import type { LiveMatch, Predictions } from '../state.ts';

export const NO_PREDICTIONS: Predictions = { forecasts: new Map(), fallen: [], seers: [] };

export function withPrediction(all: Predictions, { by, question, seat }: Prediction): Predictions {
  const before = all.forecasts.get(by) ?? NO_FORECAST;
  const forecast = { ...before, picks: { ...before.picks, [question]: seat } };
  return { ...all, forecasts: new Map(all.forecasts).set(by, forecast) };
}

type Moment = Pick<LiveMatch, 'countdown' | 'heats' | 'winners'>;

/** What has been answered of "who falls next?". In heats it is asked of each heat by itself. */
interface Volley {
  readonly answers: readonly Seat[];
  /** Those whose fall is still on show. */
  readonly pending: Seat[];
  /** Whether a prediction of this seat has its answer. */
  settles(seat: Seat): boolean;
}

/** While a result is on show, the rest of it can often be worked out, so nobody may predict. */
export function isResultOnShow({ countdown, heats }: Moment, seat: Seat): boolean {
  const own = heats?.all[heatOf(heats.summary.heats, seat)]?.shown.turn.countdown;
  return (heats ? own : countdown)?.kind === 'beat';
}

/** Those who fall in one run of beats settle together, once it has ended. */
export function volleyOf(live: Moment, fallen: readonly Seat[]): Volley {
  const pending = fallen.filter((seat) => isResultOnShow(live, seat));
  const answers = fallen.filter((seat) => !pending.includes(seat));
  const heats = live.heats?.summary.heats;
  function settles(seat: Seat): boolean {
    const own = heats?.[heatOf(heats, seat)];
    return own
      ? own.winners !== null || answers.some((each) => own.seats.includes(each))
      : answers.length > 0;
  }
  return { answers, pending, settles };
}

/** Settles whatever a step of the match has answered. */
export function settlePredictions(
  all: Predictions,
  deeds: readonly Deed[],
  live: Moment,
): Predictions {
  const fell = deeds.filter(({ kind }) => kind === 'fell').map(({ seat }) => seat);
  const { answers, pending, settles } = volleyOf(live, [...all.fallen, ...fell]);
  const settled = settle({ ...all, fallen: pending }, 'falls', answers, settles);
  return live.winners ? settle(settled, 'wins', live.winners, () => true) : settled;
}

function settle(
  all: Predictions,
  question: Question,
  answers: readonly Seat[],
  settles: Volley['settles'],
): Predictions {
  const forecasts = new Map(all.forecasts);
  const seers: Predictor[] = [];
  for (const [by, forecast] of all.forecasts) {
    const { [question]: seat, ...picks } = forecast.picks;
    if (seat === undefined || !settles(seat)) continue;
    const right = answers.includes(seat);
    const points = forecast.points + (right ? PREDICTION_POINTS[question] : 0);
    forecasts.set(by, { picks, points, last: { question, seat, right } });
    if (right) seers.push(by);
  }
  return {
    ...all,
    forecasts,
    seers: answers.length > 0 || question === 'wins' ? seers : all.seers,
  };
}
