import type { Forecast, Identity, Secrets, TableView } from '@standoff/protocol';
import { NO_FORECAST } from '@standoff/protocol/messages';

/** What one device knows of its table, all of one turn. */
export interface DeviceView {
  readonly table: TableView;
  readonly identity: Identity;
  readonly mine: object | null;
  readonly forecast: Forecast;
}

/** Gathers what one socket delivers, and never pairs a secret with another turn's public view. */
export class Inbox {
  table: TableView | null = null;
  identity: Identity | null = null;
  forecast: Forecast = NO_FORECAST;
  #secrets: Secrets[] = [];

  addSecrets(secrets: Secrets): void {
    this.#secrets.push(secrets);
  }

  /** Null until the first of everything has come. */
  view(): DeviceView | null {
    const { table, identity, forecast } = this;
    if (!table || !identity) return null;
    const current = this.#secrets.findLastIndex(({ turn }) => turn <= table.turn);
    const secrets = this.#secrets[current];
    if (!secrets) return null;
    this.#secrets = this.#secrets.slice(current);
    return { table, identity, mine: secrets.view, forecast };
  }
}
