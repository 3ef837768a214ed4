import { expect, test } from 'vitest';
import { CODE_ALPHABET, readCode } from './codes.ts';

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
