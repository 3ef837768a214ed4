import type { Credentials } from '@standoff/protocol';
import type { Route } from '../routes.ts';
import { recall, remember, useRemembered } from '../storage/storage.ts';
import type { DeviceView } from './inbox.ts';
import { forgetTokens, hasSeatToken, seatToken } from './tokens.ts';

const KEY = 'tables';
const TABLES_KEPT = 8;

/** A table at which this device had a seat or the controls, when it last looked. */
export interface OwnTable {
  readonly code: string;
  readonly game: string;
  readonly sits: boolean;
  readonly hosts: boolean;
  readonly codeHidden: boolean;
}

/** The latest first. */
export function ownTables(): OwnTable[] {
  return JSON.parse(recall(KEY) ?? '[]') as OwnTable[];
}

export function useOwnTables(): OwnTable[] {
  useRemembered(KEY);
  return ownTables();
}

export function ownTable(code: string): OwnTable | undefined {
  return ownTables().find((table) => table.code === code);
}

/** A host's seat has the controls too. */
export function wayBackTo({ code, sits }: OwnTable): Route {
  return { page: sits ? 'player' : 'narrator', code };
}

/** A page learns only about the tokens that it presented, so it leaves the rest as it was. */
export function noteTable({ table, identity }: DeviceView, presented: Credentials): void {
  const { code, game, codeHidden } = table;
  const before = ownTable(code);
  const asPlayer = hasSeatToken(code) && presented.seatToken === seatToken(code);
  const sits = asPlayer ? identity.player !== null : before?.sits === true;
  const hosts = presented.hostToken ? identity.host : before?.hosts === true;
  const here = sits || hosts ? [{ code, game, sits, hosts, codeHidden }] : [];
  keep([...here, ...othersThan(code)]);
}

export function forgetTable(code: string): void {
  keep(othersThan(code));
  forgetTokens(code);
}

function othersThan(code: string): OwnTable[] {
  return ownTables().filter((table) => table.code !== code);
}

function keep(tables: readonly OwnTable[]): void {
  remember(KEY, JSON.stringify(tables.slice(0, TABLES_KEPT)));
}
