import type { Identity, Secrets, TableView } from '@standoff/protocol';

/** What one device knows of its table, all of one turn. */
export interface Sight {
  readonly table: TableView;
  readonly identity: Identity;
  readonly mine: object | null;
}

/** Gathers what one socket delivers, and never pairs a secret with another turn's public view. */
export class Inbox {
  table: TableView | null = null;
  identity: Identity | null = null;
  #secrets: Secrets[] = [];

  addSecrets(secrets: Secrets): void {
    this.#secrets.push(secrets);
  }

  /** Null until the first of everything has come. */
  sight(): Sight | null {
    const { table, identity } = this;
    if (!table || !identity) return null;
    const current = this.#secrets.findLastIndex(({ turn }) => turn <= table.turn);
    const secrets = this.#secrets[current];
    if (!secrets) return null;
    this.#secrets = this.#secrets.slice(current);
    return { table, identity, mine: secrets.view };
  }
}
