import type { TableView } from '@standoff/protocol';
import { isolate, listOf } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';

const MOST_NAMED = 3;

/** Who plays next, or null if there is a seat for everyone who wants one. */
export function upNextText({ players }: TableView): string | null {
  if (players.every(({ upNext, sittingOut }) => upNext || sittingOut)) return null;
  const playing = players.filter(({ upNext }) => upNext);
  const names =
    playing.length > MOST_NAMED
      ? t('lobby.count', { count: playing.length })
      : listOf(playing.map(({ name }) => isolate(name)));
  return t('lobby.upNext', { names });
}
