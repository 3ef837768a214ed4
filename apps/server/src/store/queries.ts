import type Database from 'libsql';

type Value = string | number;

/** Runs SQL on one database, and prepares each statement only once. */
export class Queries {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  constructor(db: Database.Database) {
    this.#db = db;
  }

  /** Gives the number of rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  row<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#statement(sql).raw().get(values) as Row | undefined;
  }

  value<Found>(sql: string, ...values: Value[]): Found | null {
    return this.row<[Found]>(sql, ...values)?.[0] ?? null;
  }

  /** libsql is slow to hand over many rows, so SQLite gathers them into one JSON value. */
  json<Found>(sql: string, ...values: Value[]): Found {
    return JSON.parse(this.value<string>(sql, ...values) ?? '') as Found;
  }

  /** Does all of `work`, or none. */
  transaction(work: () => void): void {
    this.run('BEGIN');
    try {
      work();
      this.run('COMMIT');
    } catch (error) {
      // On a full disk SQLite has rolled back already.
      if (this.#db.inTransaction) this.#db.exec('ROLLBACK');
      throw error;
    }
  }

  forgetStatements(): void {
    this.#statements.clear();
  }

  #statement(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}
