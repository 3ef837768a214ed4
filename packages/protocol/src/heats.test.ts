import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HeatsReader, heatPatch } from './heats.ts';

const field = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.array(fc.option(fc.record({ n: fc.nat(2) })), { maxLength: 4 }),
);
const heat = fc
  .record({
    heat: fc.nat(1),
    view: fc.dictionary(fc.constantFrom('phase', 'seats', '0', '0/seats', ''), field),
    turn: fc.record({ turn: fc.nat(1), since: fc.constant(0), countdown: fc.constant(null) }),
  })
  .map((shown) => JSON.parse(JSON.stringify(shown)));

test('a client reads each heat as it was sent, and an unchanged one costs no patch', () => {
  const property = fc.property(fc.array(heat, { maxLength: 10 }), (updates) => {
    const reader = new HeatsReader();
    const told = new Map();
    for (const next of updates) {
      const patches = [heatPatch(told.get(next.heat), next) ?? []].flat();
      told.set(next.heat, next);
      expect(reader.read({ turn: 0, shown: [next.heat], patches })).toEqual([next]);
      expect(heatPatch(next, structuredClone(next))).toBeNull();
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
