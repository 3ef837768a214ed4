import type { Narrator, SeatRange, SettingValue } from '@standoff/rules';
import { lookUp, lookUpBranch, lookUpList } from '../locales/catalogue.ts';
import { t } from '../locales/common.ts';
import { isGameId } from './facts.ts';
import type { Levels, PlayMessages } from './messages.ts';

export function gameWord(
  game: string,
  key: 'name' | 'pitch' | 'length' | 'goal' | 'credit',
): string {
  const word = lookUp(`${game}/lobby`, key) ?? lookUp(`${game}/play`, key);
  if (word !== undefined) return word;
  if (key === 'goal') return gameWord(game, 'pitch');
  return key === 'credit' ? '' : game;
}

export function gameRules(game: string): PlayMessages['rules'] {
  return Object.values(lookUpBranch(`${game}/play`, 'rules') as PlayMessages['rules']);
}

/** A game with no captions has its goal for one. */
export function lessonCaptions(game: string, topic: string): readonly string[] {
  const captions = lookUpList(`${game}/play`, topic);
  return captions.length > 0 ? captions : [gameWord(game, 'goal')];
}

export function gameHints(game: string, narrator: Narrator): Readonly<Record<string, string>> {
  const hints = (key: string) => lookUpBranch(`${game}/play`, key) as Record<string, string>;
  return { ...hints('hints'), ...(narrator === 'human' && hints('humanNarratorHints')) };
}

/** The levels that every bot plays, and then the game's own. */
export function botLevels(game: string): Levels {
  const usual = lookUpBranch('common', 'levels') as Levels;
  return { ...usual, ...(lookUpBranch(`${game}/lobby`, 'levels') as Levels) };
}

export interface SettingWords {
  readonly label: string;
  value(value: SettingValue): string;
  explain(value: SettingValue): string;
}

/** `owner` is a game's id, or a namespace such as `common` for the table's own settings. */
export function settingWords(owner: string, name: string): SettingWords {
  const namespace = isGameId(owner) ? `${owner}/lobby` : owner;
  const word = (key: string): string | undefined =>
    lookUp(namespace, `settings.${name}.${key}`) ?? lookUp('common', `settings.${name}.${key}`);
  return {
    label: word('label') ?? name,
    value: (value) => word(`values.${value}`) ?? `${value}`,
    explain: (value) => word(`explained.${value}`) ?? word('explained') ?? '',
  };
}

export function seatRangeText({ min, max }: SeatRange): string {
  return min === max ? t('lobby.count', { count: min }) : t('lobby.players', { min, max });
}
