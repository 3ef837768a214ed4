import type { MatchView, SeatView, TableView } from '@standoff/protocol';
import { type Game, type GameId, games, isGameId } from '@standoff/rules';
import { use } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { loadScreens } from '../../games/load.ts';
import type { GameScreens } from '../../games/screens.ts';
import { t } from '../../locales/common.ts';
import { type Cast, castOf, type Person } from '../../ui/cast.ts';

/** A match, with all that it takes to draw it. */
export interface Showing {
  readonly match: MatchView;
  readonly game: Game;
  readonly screens: GameScreens;
  readonly cast: Cast;
}

export function gameIdOf(table: TableView): GameId {
  if (!isGameId(table.game)) throw new Error(`this client has no game called ${table.game}`);
  return table.game;
}

export function useShowing(match: MatchView): Showing {
  const { table } = useTable();
  const id = gameIdOf(table);
  const { screens } = use(loadScreens(id));
  const cast = castOf(match.seats.map((seat) => personIn(seat, table)));
  return { match, game: games[id], screens, cast };
}

function personIn({ player, name, look }: SeatView, table: TableView): Person {
  const holder = table.players.find(({ id }) => id === player);
  if (!holder) return { name, look, note: t('seat.empty') };
  return {
    name,
    look,
    isBot: holder.bot !== null,
    note: holder.present ? undefined : t('seat.away'),
  };
}
