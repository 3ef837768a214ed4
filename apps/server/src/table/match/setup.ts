import { DEFAULT_HEADS, type Refused } from '@standoff/protocol';
import { gameIds, isGameId, type Settings } from '@standoff/rules';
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
  { game, settings }: Setup,
  serverSeed: string,
): TableRecord {
  return {
    code,
    hostKey,
    players: [],
    heads: DEFAULT_HEADS,
    nextPlayerId: 1,
    notices: [],
    rulings: [],
    game,
    settings: { [game]: settings },
    tempo: { pace: 'normal', narrator: 'automatic' },
    locked: false,
    approval: false,
    applicants: [],
    codeHidden: false,
    talk: 'all',
    theme: 'classic',
    finished: 0,
    evening: NEW_EVENING,
    nextDeal: newDeal(serverSeed),
    baseTurn: 0,
    match: null,
  };
}

export function settingsOf(record: TableRecord): Settings {
  return record.settings[record.game] ?? {};
}

export function withSetup(record: TableRecord, { game, settings }: Setup): TableRecord {
  return { ...record, game, settings: { ...record.settings, [game]: settings } };
}

/** The settings last used for a game, or its defaults if there are none that it still takes. */
export function rememberedSetup(record: TableRecord, game: string): Setup | Refused {
  const setup = checkSetup(game, record.settings[game]);
  return 'reason' in setup ? checkSetup(game) : setup;
}
