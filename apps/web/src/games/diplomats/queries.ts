import { at, type Seat, seatsWhere } from '@standoff/rules';
import type { DiplomatsView, Gun, Kill } from '@standoff/rules/diplomats';

export function heldGuns({ guns }: DiplomatsView): Gun[] {
  return guns.filter((gun) => gun !== null);
}

/** Those whose consent it would still take to turn the cards. */
export function holdouts({ diplomats }: DiplomatsView): Seat[] {
  return seatsWhere(diplomats, ({ nation, offering }) => nation === null && !offering);
}

/** Play does not stop for a kill, so it stays on show for as long as the killer must wait. */
export function freshKills({ phase, kills, diplomats }: DiplomatsView): Kill[] {
  if (phase.name === 'hush') return phase.cause === 'kill' ? kills.slice(-1) : [];
  return kills.filter(
    (kill) =>
      at(diplomats, kill.by).restsAfter === 'fired' &&
      kill === kills.findLast(({ by }) => by === kill.by),
  );
}

/** The dead lie for as long as their kill is on show, and then rise. */
export function isGhost(view: DiplomatsView, seat: Seat): boolean {
  const isFresh = freshKills(view).some((kill) => kill.at === seat);
  return view.settings.ghosts && !at(view.diplomats, seat).alive && !isFresh;
}

/** Both cards are face up after a kill, so anyone can see this. */
export function forfeits({ diplomats }: DiplomatsView, kill: Kill): boolean {
  const { nation } = at(diplomats, kill.by);
  return nation !== 'russia' && nation === at(diplomats, kill.at).nation;
}

export function isDisgraced(view: DiplomatsView, seat: Seat): boolean {
  return view.kills.some((kill) => kill.by === seat && forfeits(view, kill));
}
