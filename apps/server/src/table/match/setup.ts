import {
  firstHeads,
  isSameData,
  MAX_PLAYERS,
  MAX_PLAYERS_AT_LARGE_TABLE,
  type NewRoom,
  type Refused,
} from '@standoff/protocol';
import { gameIds, isGameId, type Preset, presetSettings, type Settings } from '@standoff/rules';
import { refuse } from '../change.ts';
import type { TableRecord } from '../record.ts';
import { newDeal } from './deal.ts';
import { gameOf } from './live-match.ts';
import { NEW_EVENING } from './tally.ts';

/** A game, and settings that are known to suit it. */
export interface Setup {
  readonly game: string;
  readonly settings: Settings;
}

/** All that a table may be opened with. */
export type Opening = Setup & Omit<NewRoom, keyof Setup> & { readonly presetChanges?: Settings };

/** Fills in the defaults, or names the field at fault. */
export function checkSetup(game: string = gameIds[0] ?? '', chosen: object = {}): Setup | Refused {
  if (!isGameId(game)) return refuse('badSettings', 'game');
  const parsed = gameOf(game).settings.safeParse(chosen);
  if (parsed.success) return { game, settings: parsed.data as Settings };
  const [issue] = parsed.error.issues;
  const name = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
  return refuse('badSettings', name === undefined ? 'settings' : `settings.${String(name)}`);
}

export function newRecord(
  code: string,
  hostKey: string,
  { game, settings, presetChanges = {}, ...options }: Opening,
  serverSeed: string,
): TableRecord {
  const places = options.large ? MAX_PLAYERS_AT_LARGE_TABLE : MAX_PLAYERS;
  return {
    code,
    hostKey,
    players: [],
    places,
    heats: options.large ?? false,
    heads: firstHeads(places),
    nextPlayerId: 1,
    notices: [],
    rulings: [],
    game,
    settings: { [game]: settings },
    preset: options.preset ?? 'book',
    presetChanges: { [game]: presetChanges },
    voting: options.voting ?? false,
    party: null,
    sharesControls: options.sharesControls ?? false,
    sharedWith: null,
    filter: options.filter ?? 'off',
    tempo: { pace: 'normal', narrator: 'automatic' },
    locked: false,
    approval: false,
    applicants: [],
    codeHidden: false,
    audience: null,
    talk: 'all',
    theme: 'classic',
    finished: 0,
    evening: NEW_EVENING,
    nextDeal: newDeal(serverSeed),
    baseTurn: 0,
    match: null,
  };
}

/** The settings with which this table would play a game now. */
export function settingsOf(record: TableRecord, game = record.game): Settings {
  if (record.preset === 'party')
    return { ...presetFor(record, game), ...record.presetChanges[game] };
  const setup = rememberedSetup(record, game);
  return 'reason' in setup ? {} : setup.settings;
}

/** `party` while a game's settings follow the head count. Changing one of them ends that. */
export function presetOf(record: TableRecord, game = record.game): Preset {
  const follows =
    record.preset === 'party' && isSameData(settingsOf(record, game), presetFor(record, game));
  return follows ? 'party' : 'book';
}

function presetFor({ preset, players }: TableRecord, game: string): Settings {
  const willing = players.filter(({ sittingOut }) => !sittingOut);
  return presetSettings(gameOf(game), preset, willing.length);
}

export function withSetup(record: TableRecord, { game, settings }: Setup): TableRecord {
  return { ...record, game, settings: { ...record.settings, [game]: settings } };
}

/** The settings last used for a game, or its defaults if there are none that it still takes. */
export function rememberedSetup(record: TableRecord, game: string): Setup | Refused {
  const setup = checkSetup(game, record.settings[game]);
  return 'reason' in setup ? checkSetup(game) : setup;
}
