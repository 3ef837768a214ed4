import { expect, it } from 'vitest';
import { guess } from '../testing/guess.ts';
import { settingCombinations, settingFields } from './index.ts';

it('ranges, lists and switches each become a field with its values and default', () => {
  expect(settingFields(guess)).toEqual([
    { name: 'rounds', values: [1, 2, 3], default: 2, usedWith: {} },
    { name: 'prize', values: ['none', 'cake'], default: 'none', usedWith: {} },
    { name: 'iced', values: [false, true], default: false, usedWith: { prize: 'cake' } },
  ]);
});

it('a setting is varied only in the combinations that use it', () => {
  const combinations = settingCombinations(guess);
  expect(combinations).toHaveLength(9);
  expect(combinations.some(({ prize, iced }) => prize === 'none' && iced)).toBe(false);
});
