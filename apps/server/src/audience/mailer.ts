import {
  DEFAULT_HEADS,
  isSameData,
  NO_CROWD_MESSAGES,
  NO_FORECAST,
  NO_PARTY_MESSAGES,
  type ServerMessages,
} from '@standoff/protocol';
import type { Connection } from '../table/connection.ts';

/** Messages that say how things stand. */
export type Lasting = { -readonly [Type in keyof ServerMessages]?: ServerMessages[Type] };

/** What a client takes for granted until it is told otherwise. */
const ASSUMED: Lasting = {
  ...NO_PARTY_MESSAGES,
  ...NO_CROWD_MESSAGES,
  forecast: NO_FORECAST,
  heads: DEFAULT_HEADS,
};

/** Sends each connection only the messages that differ from what it was last told. */
export class Mailer {
  readonly #told = new WeakMap<Connection, Map<string, unknown>>();

  tell(connection: Connection, messages: Lasting): void {
    const told = this.#told.get(connection) ?? this.#meet(connection);
    for (const type of Object.keys(messages) as (keyof Lasting)[]) {
      const message = messages[type];
      const known = told.get(type);
      if (message === known) continue;
      if (message !== undefined && !isSameData(message, known)) connection.send(type, message);
      told.set(type, message);
    }
  }

  #meet(connection: Connection): Map<string, unknown> {
    const told = new Map(Object.entries(ASSUMED));
    this.#told.set(connection, told);
    return told;
  }
}

/** Keeps the old object for each message that has not changed, so that comparing it is instant. */
export function reusing<Messages extends object>(
  old: Partial<Messages>,
  fresh: Messages,
): Messages {
  const kept = { ...fresh };
  for (const type of Object.keys(fresh) as (keyof Messages)[]) {
    const before = old[type];
    if (before !== undefined && isSameData(before, fresh[type])) kept[type] = before;
  }
  return kept;
}
