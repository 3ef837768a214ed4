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
  /** Or an entry for the log. */
  readonly news: Save | string;
}

export function lineOf({ code, savedAt, position, news }: Change): string {
  const text =
    typeof news === 'string' ? news : `save ${news.savedAt} ${news.logLength} ${news.record}`;
  return `${code} ${savedAt} ${position} ${text}`;
}

export function changeIn(line: string): Change | null {
  const [, code, savedAt, position, newSavedAt, logLength, json] = journalLine.exec(line) ?? [];
  if (!code || !savedAt || !json) return null;
  const news = newSavedAt
    ? { savedAt: newSavedAt, logLength: Number(logLength), record: json }
    : json;
  return { code, savedAt, position: Number(position), news };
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

  apply({ news }: Change): void {
    if (typeof news === 'string') {
      this.entries.push(news);
      return;
    }
    this.savedAt = news.savedAt;
    this.record = news.record;
    this.from = Math.min(this.from, news.logLength);
    this.entries.splice(news.logLength - this.from);
  }
}
