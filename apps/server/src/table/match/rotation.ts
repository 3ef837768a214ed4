import type { HeatOptions } from '@standoff/rules';
import type { Player, TableRecord } from '../record.ts';
import { isPresent, type State } from '../state.ts';
import { gameOf } from './live-match.ts';
import { presetOf, settingsOf } from './setup.ts';

/** A newcomer goes ahead of those who have just played, and behind those who watched them. */
export function waitingSinceNow({ finished, match }: TableRecord): number {
  const latest = match && !match.counted ? finished + 1 : finished;
  return Math.max(0, latest - 0.5);
}

/** A game is played in heats if it cannot seat the people who are here. Then everyone plays. */
export function heatsFor(state: State, game = state.record.game): HeatOptions | null {
  const { record } = state;
  if (!record.heats) return null;
  const willing = record.players.filter(({ sittingOut }) => !sittingOut);
  const people = willing.filter((player) => player.bot === null && isPresent(state, player));
  if (people.length <= gameOf(game).seats(settingsOf(record, game)).max) return null;
  return { players: willing.length, preset: presetOf(record, game) };
}

/** Who plays next, clockwise: people who are here, then bots, then people who are away. */
export function playersUpNext(state: State): readonly Player[] {
  const { record } = state;
  const willing = record.players.filter(({ sittingOut }) => !sittingOut);
  if (heatsFor(state)) return willing;
  const { max } = gameOf(record.game).seats(settingsOf(record));
  const rank = (player: Player): number =>
    isPresent(state, player) ? Number(player.bot !== null) : 2;
  const chosen = willing
    .toSorted((a, b) => rank(a) - rank(b) || a.waitingSince - b.waitingSince)
    .slice(0, max);
  return willing.filter((player) => chosen.includes(player));
}
