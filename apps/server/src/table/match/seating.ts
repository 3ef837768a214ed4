import { allSeats, at, type MatchHeader, rulesFor, type Settings } from '@standoff/rules';
import type { CommonLevel } from '@standoff/rules/bots';
import { playerNamed } from '../names.ts';
import type { MatchRecord, Player, TableRecord } from '../record.ts';
import { gameOf } from './live-match.ts';

type Seats = MatchRecord['seats'];

const FILLER_NAMES = ['Clank', 'Rivet', 'Sprocket', 'Piston', 'Gasket', 'Widget'];
const FILLER_LEVEL: CommonLevel = 'normal';

/** The players' seats, and after them those of any bots that make up short heats. */
export function seatsFor(
  record: TableRecord,
  playing: readonly Player[],
  header: Pick<MatchHeader, 'heats'> & { readonly settings: Settings },
): Seats {
  const taken = playing.map(({ id, name, look, lastWords }) => ({
    player: id,
    name,
    look,
    ...(lastWords && { lastWords }),
  }));
  if (!header.heats) return taken;
  const { min } = rulesFor(gameOf(record.game), header).seats(header.settings);
  const names = FILLER_NAMES.filter((name) => !playerNamed(record, name));
  const looks = allSeats(min).filter((look) => !taken.some((seat) => seat.look === look));
  const fillers = allSeats(min - taken.length).map((index) => ({
    player: null,
    name: names[index] ?? `#${taken.length + index + 1}`,
    look: at(looks, index) % record.places,
    bot: FILLER_LEVEL,
  }));
  return [...taken, ...fillers];
}
