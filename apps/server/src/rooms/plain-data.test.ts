import fc from 'fast-check';
import { Packr } from 'msgpackr';
import { expect, test } from 'vitest';
import { readPlainData } from './plain-data.ts';

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, true, false),
    fc.integer({ min: -200, max: 300 }),
    fc.integer(),
    fc.double().filter((number) => !Object.is(number, -0)),
    fc.string({ unit: 'grapheme', maxLength: 8 }),
    fc.string({ maxLength: 300, size: 'max' }),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.nat(200), { minLength: 16, maxLength: 18 }),
    fc.dictionary(fc.constantFrom('type', 'to', '将', '0', 'toString'), tie('value'), {
      maxKeys: 3,
      noNullPrototype: true,
    }),
  ),
}));

const read = (bytes) => readPlainData(Buffer.from(bytes), 0);

test.each([true, false])('what one sender packs is read back (records: %s)', (useRecords) => {
  const packr = new Packr({ useRecords });
  const property = fc.property(value, (sent) => {
    expect(read(packr.pack(sent))).toStrictEqual(sent);
  });
  fc.assert(property, { seed: 1, numRuns: 2_000 });
});

test('a value that is cut short, or has bytes after it, is refused', () => {
  const property = fc.property(value, fc.nat(), (sent, cut) => {
    const bytes = new Packr().pack(sent);
    expect(() => read(bytes.subarray(0, cut % bytes.length))).toThrow('cut short');
    expect(() => read([...bytes, 1])).toThrow('left over');
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  ['a date', new Date(0)],
  ['bytes', Buffer.from('abc')],
  ['a pattern', /a+/],
  ['an error', new Error('no')],
  ['a set', new Set([1])],
  ['a huge integer', 2n ** 60n],
  ['a number for a name', new Map([[1, 2]])],
  ['a prototype', JSON.parse('{ "__proto__": { "host": true } }')],
  ['too many values', Array(256).fill(0)],
  ['deep nesting', JSON.parse(`${'['.repeat(300)}${']'.repeat(300)}`)],
])('%s is refused', (_kind, sent) => {
  const bytes = new Packr({ moreTypes: true }).pack(sent);
  expect(() => read(bytes)).toThrow(/not plain|not a field|too many/);
});
