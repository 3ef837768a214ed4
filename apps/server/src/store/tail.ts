/** `CODE SAVED_AT POSITION ENTRY`, or `CODE SAVED_AT POSITION save NEW_SAVED_AT LOG_LENGTH RECORD` */
const journalLine = /^(\w+) (\d+) (\d+) (?:save (\d+) (\d+) )?(\{.*\})$/s;

interface Save {
  /** As text, since every line begins with it, and so large a number is slow to write. */
  readonly savedAt: string;
  readonly logLength: number;
  readonly record: string;
}

/** A line of the journal. It holds only if its table stands just where it did when it was written. */
export interface Change {
  readonly code: string;
  readonly savedAt: string;
  readonly position: number;
  /** A new record, or the JSON of one entry of the log. */
  readonly content: Save | string;
}

export function lineOf({ code, savedAt, position, content }: Change): string {
  const text =
    typeof content === 'string'
      ? content
      : `save ${content.savedAt} ${content.logLength} ${content.record}`;
  return `${code} ${savedAt} ${position} ${text}`;
}

export function changeIn(line: string): Change | null {
  const [, code, savedAt, position, newSavedAt, logLength, json] = journalLine.exec(line) ?? [];
  if (!code || !savedAt || !json) return null;
  const content = newSavedAt
    ? { savedAt: newSavedAt, logLength: Number(logLength), record: json }
    : json;
  return { code, savedAt, position: Number(position), content };
}

/** What the journal has of one table, and the database has not yet. */
export class Tail {
  savedAt: string;
  /** Null while the database's is the latest. */
  record: string | null = null;
  /** How much of the database's log still stands. `entries` come after that. */
  from: number;
  readonly entries: string[] = [];

  constructor(savedAt: string, from: number) {
    this.savedAt = savedAt;
    this.from = from;
  }

  get logLength(): number {
    return this.from + this.entries.length;
  }

  isFollowedBy({ savedAt, position }: Change): boolean {
    return savedAt === this.savedAt && position === this.logLength;
  }

  apply({ content }: Change): void {
    if (typeof content === 'string') {
      this.entries.push(content);
      return;
    }
    this.savedAt = content.savedAt;
    this.record = content.record;
    this.from = Math.min(this.from, content.logLength);
    this.entries.splice(content.logLength - this.from);
  }
}
