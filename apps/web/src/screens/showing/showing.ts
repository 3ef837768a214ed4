import type { MatchView, SeatView, TableView } from '@standoff/protocol';
import type { Game } from '@standoff/rules';
import { use } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf } from '../../games/facts.ts';
import { loadScreens } from '../../games/load.ts';
import type { GameScreens } from '../../games/screens.ts';
import { t } from '../../locales/common.ts';
import { type Cast, castOf, type Person } from '../../ui/cast.ts';
import { remarksOf, saidBy } from './remarks.ts';

/** A match, with all that it takes to draw it. */
export interface Showing {
  readonly match: MatchView;
  readonly game: Game;
  readonly screens: GameScreens;
  readonly cast: Cast;
}

export function useShowing(match: MatchView): Showing {
  const { table, heard } = useTable();
  const { game, screens } = use(loadScreens(gameIdOf(table)));
  const remarks = remarksOf(heard, table, screens);
  const cast = castOf(
    match.seats.map((seat) => ({ ...personIn(seat, table), says: saidBy(seat.player, remarks) })),
  );
  return { match, game, screens, cast };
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
