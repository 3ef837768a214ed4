import type { MatchView, SeatView, StoryView, TableView } from '@standoff/protocol';
import { at, type Game, type Seat, type StoryRemark } from '@standoff/rules';
import { use } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf } from '../../games/facts.ts';
import { loadScreens } from '../../games/load.ts';
import { quipOf } from '../../games/quip.ts';
import type { GameScreens } from '../../games/screens.ts';
import { t } from '../../locales/common.ts';
import { type Cast, castOf, type Person } from '../../ui/cast.ts';
import { type Focus, focusOf } from './focus.ts';
import { remarksOf, saidBy } from './remarks.ts';

/** A match, or one heat of it, with all that it takes to draw it. */
export interface Showing extends Focus {
  readonly game: Game;
  readonly screens: GameScreens;
  readonly cast: Cast;
  /** Everyone in the match, by the table's seats. Without heats it is the `cast`. */
  readonly everyone: Cast;
  /** This device's seat in the `cast`, or -1. */
  readonly seat: Seat;
  /** What the narrator says of this turn. */
  readonly quip: string | null;
}

export function useShowing(whole: MatchView): Showing {
  const atTable = useTable();
  const { table, heard, identity } = atTable;
  const { game, screens } = use(loadScreens(gameIdOf(table)));
  const focus = focusOf(whole, atTable);
  const remarks = remarksOf(heard, table, screens);
  const people = whole.seats.map((held, seat) => ({
    ...(seat < (focus.heats?.players ?? whole.seats.length)
      ? personIn(held, table)
      : { name: held.name, look: held.look, isBot: true }),
    says: saidBy(held.player, remarks),
  }));
  const cast = castOf(focus.seats.map((seat) => at(people, seat)));
  const seat = focus.match.seats.findIndex(
    ({ player }) => player !== null && player === identity.player,
  );
  // Each heat counts as one more match, so that the narrator has other lines for it.
  const earlier =
    table.evening.matches.filter((past) => past.game === game.id).length +
    (focus.heats?.shown ?? 0);
  const quip = quipOf(remarkIn(focus.story), { game, cast, earlier });
  return { ...focus, game, screens, cast, everyone: castOf(people), seat, quip };
}

function remarkIn(story: StoryView | null): StoryRemark | null {
  if (!story?.remark) return null;
  const [topic, nth, ...seats] = story.remark;
  return { topic, nth, seats };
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
