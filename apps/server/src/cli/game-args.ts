import {
  type Game,
  InputError,
  type Settings,
  type SettingValue,
  settingFields,
} from '@standoff/rules';

/** The one positional argument of a command, which names an entry of a registry. */
export function readGame<Entry>(
  command: string,
  positionals: readonly string[],
  registry: Readonly<Record<string, Entry>>,
): Entry {
  const known = Object.keys(registry).join(', ');
  const [id, ...extra] = positionals;
  if (id === undefined || extra.length > 0) {
    throw new InputError(`${command} takes one GAME, from: ${known}`);
  }
  const entry = Object.hasOwn(registry, id) ? registry[id] : undefined;
  if (entry) return entry;
  throw new InputError(`cannot ${command} ${JSON.stringify(id)}; choose from: ${known}`);
}

/** All of a game's settings, from the `key=value` of each `--set` and the defaults. */
export function readSettings(game: Game, pairs: readonly string[]): Settings {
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
    fields.map((field) => [field.name, given.get(field.name) ?? field.default]),
  );
}

export function describeSettings(settings: Settings): string {
  return Object.entries(settings)
    .map(([key, value]) => `${key}=${value}`)
    .join(' ');
}
