import {
  at,
  type Game,
  type Settings,
  settingCombinations,
  settingFields,
} from '../engine/index.ts';

/**
 * Every combination of the original game's settings, and every combination of ours, but not each
 * with each, which would take minutes.
 */
export function settingsSample(game: Game): Settings[] {
  const ours = settingFields(game).filter(({ isOurs }) => isOurs);
  const byBook = new Map<string, Settings[]>();
  for (const settings of settingCombinations(game)) {
    const book = Object.entries(settings).filter(([key]) => !ours.some(({ name }) => name === key));
    const key = JSON.stringify(book);
    byBook.set(key, [...(byBook.get(key) ?? []), settings]);
  }
  const groups = [...byBook.values()];
  const length = Math.max(groups.length, ...groups.map((group) => group.length));
  return Array.from({ length }, (_, index) => {
    const group = at(groups, index % groups.length);
    // Each lap starts one further on, so that no setting of ours keeps step with the original's.
    return at(group, (index + Math.floor(index / group.length)) % group.length);
  });
}
