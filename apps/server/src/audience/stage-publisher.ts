import { type CrowdMessages, NO_CROWD_MESSAGES, type ServerMessages } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';
import type { State } from '../table/state.ts';
import { Mailer, reusing } from './mailer.ts';
import { ReactionBatch } from './reactions.ts';
import { forPhone } from './views.ts';

/** A phone is for playing, so it hears of the crowd no more often than this. */
export const PHONES_EVERY_MS = 3_000;

/** Tells those at the table of its crowd: big screens all of it, and phones a little. */
export class StagePublisher {
  readonly #mailer = new Mailer();
  readonly #forPhones = new ReactionBatch();
  #small = NO_CROWD_MESSAGES;
  #phonesDueAt = NEVER;

  /** Gives the time at which to call it again, if the phones have been left behind. */
  publish(
    { clients }: State,
    messages: CrowdMessages,
    reactions: ServerMessages['reactions'] | null,
    now: number,
  ): number {
    const showsStage = !clients.some(({ isVisible }) => isVisible);
    if (showsStage) this.#forPhones.add(reactions);
    const arePhonesDue = now >= this.#phonesDueAt;
    if (arePhonesDue) {
      this.#small = reusing(this.#small, forPhone(messages, showsStage));
    }
    // At fixed times, so that when a phone hears says nothing of when somebody acted in secret.
    this.#phonesDueAt = arePhonesDue ? NEVER : nextMultiple(now, PHONES_EVERY_MS);
    const smallReactions = arePhonesDue ? this.#forPhones.take() : null;
    for (const { connection } of clients) {
      const isPhone = connection.keys.seat !== null;
      this.#mailer.tell(connection, isPhone ? this.#small : messages);
      const heard = isPhone ? smallReactions : reactions;
      if (heard) connection.send('reactions', heard);
    }
    return this.#phonesDueAt;
  }
}

export function nextMultiple(time: number, step: number): number {
  return (Math.floor(time / step) + 1) * step;
}
