import { MAX_NAME_GRAPHEMES } from '@standoff/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, isSameName } from './names.ts';

const family = '👨‍👩‍👧‍👦';
const scotland = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each(['Ann', 'محمد', 'می‌خواهم', '李小龙', 'ကျော်', 'Zoë', family, scotland, '❤️', '<b>&amp;'])(
  'the name %s is kept as it is',
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  ['spaces are collapsed', '  Mary \t\n Ann ', 'Mary Ann'],
  ['accents are composed', 'Zoe\u0308', 'Zoë'],
  ['controls go', 'A\u0000n\u001bn', 'Ann'],
  ['marks that would reorder a sentence go', '\u202eAnn\u2067\u200f', 'Ann'],
  ['half of a surrogate pair goes', 'Ann\ud83d', 'Ann'],
  ['a long name is cut between graphemes', family.repeat(20), family.repeat(MAX_NAME_GRAPHEMES)],
  ['a cut leaves no space at the end', 'Bartholomew Jr', 'Bartholomew'],
  ['a tower of marks is cut down', `x${'\u0316'.repeat(99)}`, `x${'\u0316'.repeat(5)}`],
])('%s', (_title, typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each([
  '',
  '   ',
  '\u200b\u200d',
  '\u3164',
  '\u2800',
  '\u0301',
  '\u202e',
  '\ufe0f',
  '\u{e0041}',
])('a name that cannot be seen is refused: %j', (typed) => {
  expect(cleanName(typed)).toBeNull();
});

test.each([
  ['Ann', 'ANN'],
  ['Mary Ann', 'maryann'],
  ['Ann', 'Ａｎｎ'],
  ['Ann', '𝐀𝐧𝐧'],
  ['Ann', 'A\u200dnn'],
  ['Strauß', 'STRAUSS'],
  ['❤️', '❤'],
  ['Ann', '\u0410nn'],
  ['ann', '\u0391NN'],
  ['Al', 'AI'],
  ['Bob', 'B0B'],
  ['Tom', 'Torn'],
])('%s and %s are one name', (a, b) => {
  expect(isSameName(a, b)).toBe(true);
});

test.each([
  ['Zoe', 'Zoë'],
  ['Ian', 'Lan'],
  ['Ali', 'All'],
  ['Анна', 'Anna'],
])('%s and %s are two names', (a, b) => {
  expect(isSameName(a, b)).toBe(false);
});

test('any text gives a short name without controls, or none', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 128 }), (typed) => {
    const name = cleanName(typed) ?? 'none';
    expect([...new Intl.Segmenter().segment(name)].length).toBeLessThanOrEqual(MAX_NAME_GRAPHEMES);
    expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});
