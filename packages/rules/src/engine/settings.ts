import * as z from 'zod';
import type { Game } from './game.ts';
import { range } from './seats.ts';

export type SettingValue = string | number | boolean;
export type Settings = Readonly<Record<string, SettingValue>>;

/** One setting, as a form needs it. */
export interface SettingField {
  readonly name: string;
  readonly values: readonly SettingValue[];
  readonly default: SettingValue;
  /** The setting matters only while these others have these values. */
  readonly usedWith: Settings;
  /** The original game does not have it. */
  readonly isOurs?: true;
}

const settingValue = z.union([z.string(), z.number(), z.boolean()]);

const settingsJsonSchema = z.object({
  properties: z.record(
    z.string(),
    z.object({
      default: settingValue,
      enum: z.array(settingValue).optional(),
      minimum: z.number().optional(),
      maximum: z.number().optional(),
      usedWith: z.record(z.string(), settingValue).default({}),
      isOurs: z.literal(true).optional(),
    }),
  ),
});

/**
 * Reads a game's settings schema. A setting is a list of values, a bounded integer or a boolean.
 */
export function settingFields(game: Game): SettingField[] {
  const { properties } = settingsJsonSchema.parse(z.toJSONSchema(game.settings));
  return Object.entries(properties).map(([name, { minimum, maximum, isOurs, ...field }]) => {
    const isRange = minimum !== undefined && maximum !== undefined;
    const values = field.enum ?? (isRange ? range(minimum, maximum) : [false, true]);
    return {
      name,
      values,
      default: field.default,
      usedWith: field.usedWith,
      ...(isOurs && { isOurs }),
    };
  });
}

export function isUsed(field: SettingField, settings: Settings): boolean {
  return Object.entries(field.usedWith).every(([name, value]) => settings[name] === value);
}

/** Every combination of settings that plays differently. */
export function settingCombinations(game: Game): Settings[] {
  return settingFields(game).reduce<Settings[]>(
    (combinations, field) =>
      combinations.flatMap((settings) => {
        const values = isUsed(field, settings) ? field.values : [field.default];
        return values.map((value) => ({ ...settings, [field.name]: value }));
      }),
    [{}],
  );
}
