import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitScripts } from './script-split.ts';

const script = { name: 'a "b" \\ }', game: 'any', seats: 2, steps: [{ seat: 0, to: [1, null] }] };
const line = JSON.stringify(script);

it('however a line is damaged, the lines around it are still read', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/ \t0.-eu\u00a0'), maxLength: 3 });
  const place = fc.nat(line.length);
  fc.assert(
    fc.property(place, place, typed, (from, length, noise) => {
      const damaged = line.slice(0, from) + noise + line.slice(from + length);
      const entries = [...splitScripts([line, damaged, line, line].join('\n'))];
      expect(entries.filter((entry) => entry.line !== 2 && 'value' in entry)).toEqual(
        [1, 3, 4].map((number) => ({ line: number, value: script })),
      );
    }),
    { seed: 1, numRuns: 5_000 },
  );
});
