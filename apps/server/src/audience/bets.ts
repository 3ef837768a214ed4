import { setImmediate } from 'node:timers/promises';
import { PREDICTION_POINTS, type Question } from '@standoff/protocol';
import type { Seat } from '@standoff/rules';
import { volleyOf } from '../table/match/predictions.ts';
import type { LiveMatch } from '../table/state.ts';
import { Poll } from './poll.ts';
import type { Roster } from './roster.ts';

/** SQLite writes on the event loop, so a crowd's points go in batches, with other work between. */
const ROWS_A_WRITE = 25;

/** A question that has its answer, and whose points are still to be paid. */
interface Answered {
  readonly match: string;
  readonly evening: number;
  readonly question: Question;
  readonly answers: readonly Seat[];
  readonly poll: Poll<Seat>;
}

/** The viewers' predictions. They are settled as the players' are, but stay out of the match's log. */
export class Bets {
  open: Record<Question, Poll<Seat>> = { falls: new Poll(), wins: new Poll() };
  readonly #roster: Roster;
  readonly #answered: Answered[] = [];
  /** Who has fallen in the beats now on show. */
  #fallen: Seat[] = [];

  constructor(roster: Roster) {
    this.#roster = roster;
  }

  reset(): void {
    this.open = { falls: new Poll(), wins: new Poll() };
    this.#fallen = [];
  }

  /** Closes whatever a step of the match has answered. */
  follow(match: string, before: LiveMatch, live: LiveMatch): void {
    for (const { kind, seat } of live.deeds.slice(before.deeds.length)) {
      if (kind === 'fell') this.#fallen.push(seat);
    }
    const { answers, pending, settles } = volleyOf(live, this.#fallen);
    this.#fallen = pending;
    this.#close(match, 'falls', answers, settles);
    if (live.winners && !before.winners) {
      this.#close(match, 'wins', live.winners, () => true);
      this.reset();
    }
  }

  /** If a write fails this rejects, and the next call goes on from there. */
  async pay(): Promise<void> {
    const roster = this.#roster;
    for (let next = this.#answered[0]; next; next = this.#answered[0]) {
      const { match, evening, question, answers, poll } = next;
      const owed = evening === roster.evening ? [...poll.choices] : [];
      while (owed.length > 0) {
        const batch = owed.splice(0, ROWS_A_WRITE);
        await roster.update(
          batch
            .filter(([, seat]) => answers.includes(seat))
            .map(([viewer]) => [
              viewer,
              { points: roster.pointsOf(viewer) + PREDICTION_POINTS[question], evening },
            ]),
        );
        for (const [viewer, seat] of batch) {
          poll.withdraw(viewer);
          viewer.last = { match, result: { question, seat, right: answers.includes(seat) } };
        }
        if (owed.length > 0) await setImmediate();
      }
      this.#answered.shift();
    }
  }

  #close(
    match: string,
    question: Question,
    answers: readonly Seat[],
    settles: (seat: Seat) => boolean,
  ): void {
    const poll = this.open[question].splitOff(settles);
    if (poll)
      this.#answered.push({ match, evening: this.#roster.evening, question, answers, poll });
  }
}
