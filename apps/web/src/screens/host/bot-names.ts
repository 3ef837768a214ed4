import { MAX_PLAYERS_AT_LARGE_TABLE } from '@standoff/protocol/limits';
import { range } from '@standoff/rules';
import { lookUpList } from '../../locales/catalogue.ts';

/** The names that a bot could still take. For a large table the list comes round again: "Rusty 2". */
export function botNames(taken: readonly string[]): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  const names = lookUpList('common', 'bots.names');
  return range(1, Math.ceil(MAX_PLAYERS_AT_LARGE_TABLE / names.length))
    .flatMap((round) => names.map((name) => (round === 1 ? name : `${name} ${round}`)))
    .filter((name) => !used.has(name.toLowerCase()));
}
