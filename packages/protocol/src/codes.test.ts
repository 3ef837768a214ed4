import { expect, test } from 'vitest';
import { CODE_ALPHABET, isWatchCode, readCode, readLink, readPath } from './codes.ts';

test.each([
  'BCDF',
  'bcdf',
  ' b c d f\n',
  'BC-DF',
  'ＢＣＤＦ',
  '\u200ebcdf',
  'http://192.168.1.20:2567/BCDF',
  'https://example.org/play/bcdf/',
  'example.org/BCDF/narrator',
  'https://example.org/BCDF?from=chat/ZZZZ#top',
  'example.org/BCDF/watch',
  '/BCDF/display',
  'https://example.org/BCDF.',
  '(https://example.org/BCDF)',
  'https://example.org/BCDF%20',
  'https://example.org/BCDF/watch。',
])('%j is read as the code BCDF', (typed) => {
  expect(readCode(typed)).toBe('BCDF');
});

test.each([
  '',
  'BCD',
  'BCDFHKM',
  'rules',
  'replay',
  'screen',
  'BC1F',
  'https://example.org/',
  'narrator',
  '/try/duel',
  'https://example.org/play/rules/duel',
  'example.org/replay/bcdf',
  'http://sofa/',
])('%j holds no code', (typed) => {
  expect(readCode(typed)).toBeNull();
});

test('a code may have grown to five or six letters', () => {
  expect(['bcdfh', 'example.org/BCDFHK/narrator'].map(readCode)).toEqual(['BCDFH', 'BCDFHK']);
});

test('codes have no vowels to spell words with, and no letters that pass for others', () => {
  expect(CODE_ALPHABET).toMatch(/^[A-Z]+$/);
  expect(CODE_ALPHABET).not.toMatch(/[AEIOUYGJLQV]/);
});

test.each([
  ['/try/duel', { page: 'try', game: 'duel' }],
  ['HTTPS://EXAMPLE.ORG/PLAY/TRY/DUEL).', { page: 'try', game: 'duel' }],
  ['example.org/rules/heist?from=chat', { page: 'rules', game: 'heist' }],
  ['example.org/replay/aB-c_.', { page: 'replay', id: 'aB-c_' }],
  ['example.org/replay', { page: 'replay' }],
  ['example.org/play/bcdf/watch', { page: 'watch', code: 'BCDF' }],
  ['https://example.org/', { page: 'home' }],
  ['example.org/no/such/thing', null],
])('the link %j leads to %j', (typed, page) => {
  expect(readLink(typed)).toEqual(page);
});

test.each(['/assets/gone', '/BCDF/nothing', '/BCDF/watch/more', '/icon.svg', '/%E0%A4%A', '/%00'])(
  'the path %j is no page',
  (path) => {
    expect(readPath(path)).toBeNull();
  },
);

test('a watch code reads like any other, and no seat code passes for one', () => {
  expect(['tv bcdf', 'https://example.com/TVBCDFHK'].map(readCode)).toEqual(['TVBCDF', 'TVBCDFHK']);
  expect(['TVBCDF', 'TVBC', 'TBCDFH'].map(isWatchCode)).toEqual([true, false, false]);
});
