import {
  type Game,
  InputError,
  type Settings,
  type SettingValue,
  settingFields,
} from '@standoff/rules';
import { Option } from 'commander';

export function setOption(): Option {
  return new Option('--set <key=value>', 'a setting of the game; may be repeated').argParser(
    (pair, earlier: string[] = []) => [...earlier, pair],
  );
}

/** All of a game's settings, from the `key=value` of each `--set`, then `base`, then the defaults. */
export function readSettings(
  game: Game,
  pairs: readonly string[] = [],
  base: Settings = {},
): Settings {
  const fields = settingFields(game);
  const given = new Map<string, SettingValue>();
  for (const pair of pairs) {
    const [, key, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw new InputError(`--set takes key=value, not ${JSON.stringify(pair)}`);
    const field = fields.find(({ name }) => name === key);
    if (!field) {
      const known = fields.map(({ name }) => name).join(', ') || 'none';
      throw new InputError(`${game.id} has no setting ${JSON.stringify(key)}; it has: ${known}`);
    }
    const value = field.values.find((each) => String(each) === text);
    if (value === undefined) {
      throw new InputError(
        `${key}: ${JSON.stringify(text)} is not one of ${field.values.join(', ')}`,
      );
    }
    if ((given.get(key) ?? value) !== value) throw new InputError(`${key} is given two values`);
    given.set(key, value);
  }
  return Object.fromEntries(
    fields.map((field) => [field.name, given.get(field.name) ?? base[field.name] ?? field.default]),
  );
}

/** Ours are named only where they are in use. */
export function describeSettings(game: Game, settings: Settings): string {
  return settingFields(game)
    .filter((field) => !field.isOurs || settings[field.name] !== field.default)
    .map(({ name }) => `${name}=${settings[name]}`)
    .join(' ');
}
