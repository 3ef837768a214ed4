import { lookUpList } from '../../locales/catalogue.ts';

/** The names that a bot could still take. */
export function botNames(taken: readonly string[]): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return lookUpList('common', 'bots.names').filter((name) => !used.has(name.toLowerCase()));
}
