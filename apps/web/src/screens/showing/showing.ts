import type { MatchView, SeatView, StoryView, TableView } from '@standoff/protocol';
import type { Game, StoryRemark } from '@standoff/rules';
import { use } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf } from '../../games/facts.ts';
import { loadScreens } from '../../games/load.ts';
import { quipOf } from '../../games/quip.ts';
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
  /** The match time at which this turn began. */
  readonly since: number;
  /** What the narrator says of it. */
  readonly quip: string | null;
  /** Once the match is over, the public view of its best moment, if anyone fell. */
  readonly highlight: object | null;
}

export function useShowing(match: MatchView): Showing {
  const { table, heard, story } = useTable();
  const { game, screens } = use(loadScreens(gameIdOf(table)));
  const remarks = remarksOf(heard, table, screens);
  const cast = castOf(
    match.seats.map((seat) => ({ ...personIn(seat, table), says: saidBy(seat.player, remarks) })),
  );
  const earlier = table.evening.matches.filter((past) => past.game === game.id).length;
  const quip = quipOf(remarkIn(story), { game, cast, earlier });
  const highlight = story?.highlight ?? null;
  return { match, game, screens, cast, since: story?.since ?? 0, quip, highlight };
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
