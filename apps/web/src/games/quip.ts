import type { Game, StoryRemark } from '@standoff/rules';
import { lookUp } from '../locales/catalogue.ts';
import type { Cast } from '../ui/cast.ts';

interface Telling {
  readonly game: Game;
  readonly cast: Cast;
  /** How many matches of this game the evening has had before. */
  readonly earlier: number;
}

/** The narrator's line for a remark. A topic's lines come in turn, so none repeats in a match. */
export function quipOf(
  remark: StoryRemark | null,
  { game, cast, earlier }: Telling,
): string | null {
  if (!remark) return null;
  const { topic, nth, seats } = remark;
  const length = game.story?.topics[topic] ?? 0;
  if (nth >= length) return null;
  // A rematch starts half-way round the list, as far as can be from the lines just heard.
  const offset = (earlier % 2) * Math.ceil(length / 2) + Math.floor(earlier / 2);
  const [name = '', other = ''] = seats.map(cast.name);
  const key = `${topic}.${(nth + offset) % length}`;
  const lineIn = (owner: string) => lookUp(`${owner}/narrator`, key, { name, other });
  return lineIn(game.id) ?? lineIn('tiebreak') ?? null;
}
