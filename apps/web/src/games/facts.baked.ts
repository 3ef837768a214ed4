// Runs only in the build, so that the lobby needs neither the rules nor zod.
import {
  type Game,
  type GameId,
  games,
  type SeatRange,
  type SettingField,
  type Settings,
  settingCombinations,
  settingFields,
} from '@standoff/rules';

interface Facts {
  readonly fields: readonly SettingField[];
  /** One for each combination of the settings that bear on it. */
  readonly seats: readonly { readonly when: Settings; readonly range: SeatRange }[];
}

function factsOf(game: Game): Facts {
  const fields = settingFields(game);
  const combinations = settingCombinations(game);
  const rangeWith = (settings: Settings): SeatRange => game.seats(game.settings.parse(settings));
  const bearsOnSeats = ({ name, values }: SettingField): boolean =>
    combinations.some((settings) => {
      const ranges = values.map((value) =>
        JSON.stringify(rangeWith({ ...settings, [name]: value })),
      );
      return new Set(ranges).size > 1;
    });
  const cases = fields
    .filter(bearsOnSeats)
    .reduce<Settings[]>(
      (sofar, { name, values }) =>
        sofar.flatMap((when) => values.map((value) => ({ ...when, [name]: value }))),
      [{}],
    );
  return { fields, seats: cases.map((when) => ({ when, range: rangeWith(when) })) };
}

export const facts = Object.fromEntries(
  Object.entries(games).map(([id, game]) => [id, factsOf(game)]),
) as Readonly<Record<GameId, Facts>>;
