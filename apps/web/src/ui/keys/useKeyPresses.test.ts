import { expect, test } from 'vitest';
import { keyOf } from './useKeyPresses.ts';

test.each([
  ['a letter, with or without Shift', 'g', 'KeyG', 'G'],
  ['the W of a French keyboard, which lies where Z does', 'w', 'KeyZ', 'W'],
  ['a French digit, which would need Shift', 'é', 'Digit2', '2'],
  ['a Russian letter', 'ц', 'KeyW', 'W'],
  ['the number pad', '3', 'Numpad3', '3'],
  ['a question mark, wherever it is', '?', 'KeyM', '?'],
  ['a key that is no shortcut', 'Tab', 'Tab', ''],
])('%s', (_, key, code, shortcut) => {
  expect(keyOf({ key, code })).toBe(shortcut);
});
