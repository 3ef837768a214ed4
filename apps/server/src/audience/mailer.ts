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
  readonly #told = new WeakMap<Connection, Lasting>();
  /** A crowd is mostly told the same thing, one after another, so the last comparison is kept. */
  #last = { before: ASSUMED, after: ASSUMED, changed: [] as (keyof Lasting)[] };

  tell(connection: Connection, after: Lasting): void {
    const before = this.#told.get(connection) ?? ASSUMED;
    if (before !== this.#last.before || after !== this.#last.after) {
      this.#last = { before, after, changed: changedBetween(before, after) };
    }
    const { changed } = this.#last;
    for (const type of changed) connection.send(type, after[type] ?? null);
    if (changed.length > 0) this.#told.set(connection, after);
  }
}

function changedBetween(before: Lasting, after: Lasting): (keyof Lasting)[] {
  return (Object.keys(after) as (keyof Lasting)[]).filter(
    (type) => !isSameData(after[type], type in before ? before[type] : ASSUMED[type]),
  );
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
