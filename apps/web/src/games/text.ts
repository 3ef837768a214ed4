import type { Narrator, SeatRange, SettingValue } from '@standoff/rules';
import { catalogue, lookUp, lookUpBranch } from '../locales/catalogue.ts';
import { t } from '../locales/common.ts';
import excerpts from '../locales/en/games.baked.ts';
import type { GameMessages, Levels } from '../locales/game-messages.ts';

/** Names, pitches, settings and levels. The rest of a game's words come with its screens. */
const EXCERPTS = 'games.baked';
catalogue(EXCERPTS, excerpts);

function wordOf(owner: string, key: string): string | undefined {
  return lookUp(EXCERPTS, `${owner}.${key}`) ?? lookUp(owner, key);
}

export function gameWord(
  game: string,
  key: 'name' | 'pitch' | 'length' | 'goal' | 'credit',
): string {
  return wordOf(game, key) ?? game;
}

export function gameRules(game: string): GameMessages['rules'] {
  return lookUpBranch(game, 'rules') as GameMessages['rules'];
}

export function gameHints(game: string, narrator: Narrator): Readonly<Record<string, string>> {
  const hints = (key: string) => lookUpBranch(game, key) as Record<string, string>;
  return { ...hints('hints'), ...(narrator === 'human' && hints('humanNarratorHints')) };
}

/** The levels that every bot plays, and then the game's own. */
export function botLevels(game: string): Levels {
  const usual = lookUpBranch('common', 'levels') as Levels;
  return { ...usual, ...(lookUpBranch(EXCERPTS, `${game}.levels`) as Levels) };
}

export interface SettingWords {
  readonly label: string;
  value(value: SettingValue): string;
  explain(value: SettingValue): string;
}

/** `owner` is a game's id, or `common` for the table's own settings. */
export function settingWords(owner: string, name: string): SettingWords {
  const word = (key: string): string | undefined => wordOf(owner, `settings.${name}.${key}`);
  return {
    label: word('label') ?? name,
    value: (value) => word(`values.${value}`) ?? `${value}`,
    explain: (value) => word(`explained.${value}`) ?? word('explained') ?? '',
  };
}

export function seatRangeText({ min, max }: SeatRange): string {
  return min === max ? t('lobby.count', { count: min }) : t('lobby.players', { min, max });
}

/** Why a game does not fit a group, or null if it does. */
export function misfit({ min, max }: SeatRange, players: number): string | null {
  if (players < min) return t('lobby.needsMore', { count: min - players });
  return players > max ? t('lobby.needsFewer', { count: players - max }) : null;
}
