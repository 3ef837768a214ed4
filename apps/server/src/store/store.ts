/** Raise it, and migrate the older formats, when a change would stop a stored table from loading. */
export const FORMAT = 1;

/** The work cannot be done just now, for a reason that has been logged once already. */
export class Unavailable extends Error {}

/** Any JSON. A store looks only at its code. */
export interface StoredRecord {
  readonly code: string;
}

/** A table as it was found: JSON that nothing has checked yet. */
export interface StoredTable {
  readonly code: string;
  readonly record: string;
  /** An entry that has gone missing leaves a gap. */
  readonly log: readonly (string | undefined)[];
}

/**
 * Where tables outlive the process. A write is whole or not at all, and has survived a kill once
 * its promise resolves. A failure is a rejection, never a throw.
 */
export interface Store {
  codes(): Promise<string[]>;
  count(): Promise<number>;
  load(code: string): Promise<StoredTable | null>;
  /** False, with nothing written, if the record's code is in use. */
  create(record: StoredRecord): Promise<boolean>;
  /** Writes the record, and cuts the table's log to `logLength`: to nothing, for a new match. */
  save(record: StoredRecord, logLength: number): Promise<void>;
  /** `index` is the length of the log so far. */
  append(code: string, index: number, entry: object): Promise<void>;
  /** Gives a table its one watch code. False, with nothing written, if another table has that. */
  setWatchCode(code: string, watchCode: string): Promise<boolean>;
  /** The code of the table that has this watch code. */
  findWatched(watchCode: string): Promise<string | null>;
  /** Writes a table's viewers by key, and deletes those that are null. */
  saveViewers(code: string, viewers: ReadonlyMap<string, object | null>): Promise<void>;
  /** By key, as JSON that nothing has checked yet. */
  loadViewers(code: string): Promise<Map<string, string>>;
  /** Its watch code and its viewers go with it. */
  remove(code: string): Promise<void>;
  /** Removes the tables last saved more than `ageMs` ago. A shared store spares those in use. */
  prune(ageMs: number): Promise<void>;
  /** Keeps a damaged table where a person can look at it, and frees its code. */
  setAside(code: string): Promise<void>;
  /** Keeps a finished match, one line of JSON, for `keepMs`. Saving under an id that is in use changes nothing. */
  saveReplay(id: string, text: string, keepMs: number): Promise<void>;
  /** Null once it has expired. */
  loadReplay(id: string): Promise<string | null>;
  close(): Promise<void>;
}
