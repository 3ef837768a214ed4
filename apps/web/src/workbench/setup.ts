import { MAX_PLAYERS } from '@standoff/protocol';
import {
  allSeats,
  at,
  type Game,
  type GameId,
  gameIds,
  games,
  type Narrator,
  narrators,
  type Preset,
  presetSettings,
  presets,
  range,
  type Settings,
  settingFields,
} from '@standoff/rules';
import { bots, type Lineup } from '@standoff/rules/bots';

/** Stands where a bot's level would, in the address and in the form. */
export const PERSON = 'person';
const SETTING_PREFIX = 'set.';

/** All that the developer chooses. The page's address holds it. */
export interface Setup {
  readonly game: GameId;
  readonly seats: number;
  readonly preset: Preset;
  /** The settings that are laid over the preset's. */
  readonly changes: Settings;
  readonly seed: string;
  readonly narrator: Narrator;
  readonly lineup: Lineup;
}

type Rules = Pick<Setup, 'game' | 'preset' | 'changes'>;

export function settingsOf({
  game,
  preset,
  changes,
  seats,
}: Rules & Pick<Setup, 'seats'>): Settings {
  return { ...presetSettings(games[game], preset, seats), ...changes };
}

/** Each count is tried by itself, because a preset's settings depend on it. */
export function seatCounts(rules: Rules): number[] {
  const game: Game = games[rules.game];
  return range(1, MAX_PLAYERS).filter((seats) => {
    const { min, max } = game.seats(settingsOf({ ...rules, seats }));
    return min <= seats && seats <= max;
  });
}

/** Whatever is missing or does not suit the game takes its default, so any address opens. */
export function readSetup(query: string): Setup {
  const params = new URLSearchParams(query);
  const oneOf = <Value>(name: string, values: readonly Value[]): Value | undefined =>
    values.find((value) => `${value}` === params.get(name));

  const game = oneOf('game', gameIds) ?? at(gameIds, 0);
  const preset = oneOf('preset', presets) ?? 'party';
  const changes = Object.fromEntries(
    settingFields(games[game]).flatMap(({ name, values }) => {
      const value = oneOf(SETTING_PREFIX + name, values);
      return value === undefined ? [] : [[name, value]];
    }),
  );
  const counts = seatCounts({ game, preset, changes });
  const wanted = Number(params.get('seats'));
  const seats = counts.findLast((count) => count <= wanted) ?? at(counts, 0);
  const players = params.get('players')?.split(',') ?? [PERSON];
  const lineup = allSeats(seats).map((seat) => {
    if (players[seat] === PERSON) return null;
    return bots[game].levels.find((level) => level === players[seat]) ?? 'normal';
  });
  const narrator = oneOf('narrator', narrators) ?? 'automatic';
  return { game, seats, preset, changes, seed: params.get('seed') ?? '1', narrator, lineup };
}

export function queryOf({ game, seats, preset, changes, seed, narrator, lineup }: Setup): string {
  const players = lineup.map((level) => level ?? PERSON).join(',');
  const params = new URLSearchParams({ game, seats: `${seats}`, preset, seed, narrator, players });
  for (const [name, value] of Object.entries(changes))
    params.set(SETTING_PREFIX + name, `${value}`);
  return `?${params}`.replaceAll('%2C', ',');
}
