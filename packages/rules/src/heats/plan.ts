// How many heats there are, how large, and by what settings they are played.
import {
  type Game,
  type GameTypes,
  type HeatOptions,
  presetSettings,
  type SeatRange,
  sum,
} from '../engine/index.ts';

/** All that is fixed about a match in heats once its settings are known. */
export interface HeatPlan<T extends GameTypes = GameTypes> {
  /** The players, and the bots that make up short heats. */
  readonly seats: number;
  /** How many heats each round has. The last has one: the final. */
  readonly rounds: readonly number[];
  /** How many one heat can seat. */
  readonly range: SeatRange;
  settingsFor(seats: number): T['settings'];
}

export function planHeats<T extends GameTypes>(
  game: Game<T>,
  settings: T['settings'],
  { players, preset }: HeatOptions,
): HeatPlan<T> {
  const party = preset === 'party' ? game.party : undefined;
  const range = party?.seats ?? game.seats(settings);
  const first = Math.max(2, Math.ceil(players / range.max));
  return {
    seats: Math.max(players, first * (party?.fewestInHeat ?? range.min)),
    rounds: roundsFrom(first, range.max),
    range,
    settingsFor: (seats) => (party ? presetSettings(game, 'party', seats) : settings),
  };
}

function roundsFrom(heats: number, mostSeats: number): number[] {
  if (heats === 1) return [1];
  // A game for one would never thin the field.
  return [heats, ...roundsFrom(Math.ceil(heats / Math.max(2, mostSeats)), mostSeats)];
}

/** About how long all the rounds take, given how long one heat of any size does. */
export function minutesInHeats(
  { seats, rounds, range }: HeatPlan,
  minutes: (seats: number) => number,
): number {
  const sizeOf = (heats: number, round: number): number =>
    Math.max(range.min, Math.ceil((rounds[round - 1] ?? seats) / heats));
  return sum(rounds.map((heats, round) => minutes(sizeOf(heats, round))));
}
