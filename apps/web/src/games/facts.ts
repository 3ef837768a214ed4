// What screens may know of a game before its rules have loaded.
import type { GameId, SeatRange, SettingField, Settings } from '@standoff/rules';
import { manifests } from './index.ts';
import { partyFields } from './party-fields.ts';

export const gameIds = Object.keys(manifests) as GameId[];

export function isGameId(id: string): id is GameId {
  return Object.hasOwn(manifests, id);
}

export function gameIdOf({ game }: { readonly game: string }): GameId {
  if (!isGameId(game)) throw new Error(`this client has no game called ${game}`);
  return game;
}

export function fieldsOf(id: GameId): readonly SettingField[] {
  return [...(manifests[id].settings ?? []), ...partyFields];
}

/** Whether the settings have all of the values that are wanted. */
export function meets(settings: Settings, wanted: Settings): boolean {
  return Object.entries(wanted).every(([name, value]) => settings[name] === value);
}

/** The seats that a game takes with these settings, or with its defaults. */
export function seatRange(id: GameId, chosen: Settings = {}): SeatRange {
  const defaults = Object.fromEntries(fieldsOf(id).map((field) => [field.name, field.default]));
  return manifests[id].seats({ ...defaults, ...chosen });
}
