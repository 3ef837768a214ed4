import type { TableView } from '@standoff/protocol';
import { fieldsOf, gameIdOf, seatRange } from '../../games/facts.ts';
import { settingWords } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { someNames } from '../../locales/names.ts';

/** Who plays next, or null if there is a seat for everyone who wants one. */
export function upNextText({ players }: TableView): string | null {
  if (players.every(({ upNext, sittingOut }) => upNext || sittingOut)) return null;
  const playing = players.filter(({ upNext }) => upNext);
  return t('lobby.upNext', { names: someNames(playing.map(({ name }) => name)) });
}

/** Names a setting under which nobody would have to wait, if the game has one. */
export function seatsForAllText(table: TableView): string | null {
  const game = gameIdOf(table);
  const willing = table.players.filter(({ sittingOut }) => !sittingOut).length;
  for (const { name, values } of fieldsOf(game)) {
    const value = values.find(
      (each) => seatRange(game, { ...table.settings, [name]: each }).max >= willing,
    );
    if (value === undefined) continue;
    const words = settingWords(game, name);
    return t('lobby.seatsForAll', { value: words.value(value) });
  }
  return null;
}
