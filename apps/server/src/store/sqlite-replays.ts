import type { Journal } from './journal.ts';
import type { Queries } from './queries.ts';

/** `replay ID EXPIRES_AT TEXT` */
const journalLine = /^replay (\S+) (\d+) (.*)$/s;

/**
 * Replays go through the journal as the tables do. So not even a power cut can keep the record
 * that counts a match, and lose the replay that was saved before it.
 */
export class SqliteReplays {
  readonly #sql: Queries;
  readonly #journal: Journal;
  /** Those that are in the journal and not yet in the database. */
  readonly #unfolded = new Map<string, { readonly expiresAt: number; readonly text: string }>();

  constructor(sql: Queries, journal: Journal) {
    this.#sql = sql;
    this.#journal = journal;
  }

  get unfolded(): string[] {
    return [...this.#unfolded.keys()];
  }

  save(id: string, text: string, expiresAt: number): void {
    if (this.#unfolded.has(id)) return;
    this.#journal.write(`replay ${id} ${expiresAt} ${text}`);
    this.#unfolded.set(id, { expiresAt, text });
  }

  load(id: string): string | null {
    const now = Date.now();
    const sql = 'SELECT replay FROM replays WHERE id = ? AND expires_at > ?';
    const unfolded = this.#unfolded.get(id);
    const text = unfolded && unfolded.expiresAt > now ? unfolded.text : null;
    return this.#sql.value(sql, id, now) ?? text;
  }

  /** Takes a line of a killed process's journal, if it is a replay's. */
  recover(line: string): void {
    const [, id, expiresAt, text = ''] = journalLine.exec(line) ?? [];
    if (id && !this.#unfolded.has(id))
      this.#unfolded.set(id, { expiresAt: Number(expiresAt), text });
  }

  fold(ids: readonly string[]): void {
    const sql = 'INSERT OR IGNORE INTO replays VALUES (?, ?, ?)';
    this.#sql.transaction(() => {
      for (const id of ids) {
        const replay = this.#unfolded.get(id);
        if (replay) this.#sql.run(sql, id, replay.expiresAt, replay.text);
      }
    });
    for (const id of ids) this.#unfolded.delete(id);
  }

  deleteExpired(): void {
    this.#sql.run('DELETE FROM replays WHERE expires_at <= ?', Date.now());
  }
}
