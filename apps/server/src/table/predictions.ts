import {
  type Command,
  type Forecast,
  NO_FORECAST,
  PREDICTION_POINTS,
  type Question,
} from '@standoff/protocol';
import { countdownOf, type Deed, type Match, type Seat } from '@standoff/rules';
import { type Decision, refused, type Situation } from './decision.ts';
import { type Prediction, type Predictor, seatOf } from './record.ts';

/** The predictions of one match. Its points are those of this match alone. */
export interface Book {
  readonly forecasts: ReadonlyMap<Predictor, Forecast>;
  /** Who has fallen in the beats now on show. They settle together, as one volley. */
  readonly fallen: readonly Seat[];
  /** Who was right the last time that anything was settled. */
  readonly seers: readonly Predictor[];
}

export const EMPTY_BOOK: Book = { forecasts: new Map(), fallen: [], seers: [] };

export function predict(
  { record, play, sender, hasRoomForAsides }: Situation,
  { question, seat }: Command & { type: 'predict' },
): Decision {
  const by = sender.player?.id ?? sender.key;
  if (by === null) return refused('badMessage', 'seatToken');
  if (!play || play.winners) return refused('noMatch');
  if (!record.match?.seats[seat]) return refused('badMessage', 'seat');
  const own = seatOf(record, sender.player);
  if (own !== null && !play.match.game.isOut?.(play.view, own)) return refused('stillPlaying');
  if (play.book.forecasts.get(by)?.picks[question] !== undefined) {
    return refused('alreadyPredicted');
  }
  // While a result is on show, the rest of it can often be worked out.
  if (play.countdown?.kind === 'beat') return refused('predictionsClosed');
  if (!hasRoomForAsides) return refused('matchTooLong');
  return { prediction: { type: 'predict', by, question, seat } };
}

export function withPrediction(book: Book, { by, question, seat }: Prediction): Book {
  const before = book.forecasts.get(by) ?? NO_FORECAST;
  const forecast = { ...before, picks: { ...before.picks, [question]: seat } };
  return { ...book, forecasts: new Map(book.forecasts).set(by, forecast) };
}

/** The book after a step of the match. */
export function followMatch(book: Book, deeds: readonly Deed[], match: Match): Book {
  if (book.forecasts.size === 0) return book;
  const fell = deeds.filter(({ kind }) => kind === 'fell').map(({ seat }) => seat);
  const fallen = [...book.fallen, ...fell];
  if (countdownOf(match)?.kind === 'beat') return fell.length > 0 ? { ...book, fallen } : book;
  const settled = fallen.length > 0 ? settle(book, 'falls', fallen) : book;
  const winners = match.game.outcome(match.state)?.winners;
  return winners ? settle(settled, 'wins', winners) : settled;
}

function settle(book: Book, question: Question, answers: readonly Seat[]): Book {
  const forecasts = new Map(book.forecasts);
  const seers: Predictor[] = [];
  for (const [by, forecast] of book.forecasts) {
    const { [question]: seat, ...picks } = forecast.picks;
    if (seat === undefined) continue;
    const right = answers.includes(seat);
    const points = forecast.points + (right ? PREDICTION_POINTS[question] : 0);
    forecasts.set(by, { picks, points, last: { question, seat, right } });
    if (right) seers.push(by);
  }
  return { forecasts, fallen: [], seers };
}
