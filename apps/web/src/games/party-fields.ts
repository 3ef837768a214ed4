import type { SettingField } from '@standoff/rules';

/** The settings that every game has. Their words are in `common`. */
export const partyFields: readonly SettingField[] = ['suddenDeath', 'ghosts', 'temperaments'].map(
  (name) => ({ name, values: [false, true], default: false, usedWith: {}, isOurs: true }),
);
