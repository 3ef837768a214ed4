import { expect, test } from 'vitest';
import { gunfire, shotAt } from './scene.ts';

const closeUp = { shooter: { seats: [0] }, target: { seats: [1] }, word: 'Bang', bullet: 'hits' };
const killing = gunfire({ fired: [0], struck: [1], closeUp, bangMs: 500, ms: 4_000 });
const kindsAt = (scene, beat, times) =>
  times.map((now) => scene.shots[shotAt(scene, beat, now)].kind);

test('a shot depends on match time alone, and the last one holds', () => {
  const beat = { since: 10_000, endsAt: 14_000 };
  expect(kindsAt(killing, beat, [10_000, 10_499, 10_500, 11_999, 12_000, 99_000])).toEqual([
    'bang',
    'bang',
    'closeUp',
    'closeUp',
    'fall',
    'fall',
  ]);
});

test('a short beat hurries every shot, and a long one does not stretch them', () => {
  const times = [249, 250, 1_000];
  expect(kindsAt(killing, { since: 0, endsAt: 2_000 }, times)).toEqual(['bang', 'closeUp', 'fall']);
  for (const endsAt of [60_000, null])
    expect(kindsAt(killing, { since: 0, endsAt }, times)).toEqual(['bang', 'bang', 'closeUp']);
});

test('a scene with its own start ignores the beat', () => {
  const scene = { ...killing, startsAt: 5_000 };
  expect(kindsAt(scene, { since: 0, endsAt: 1 }, [5_100, 5_600])).toEqual(['bang', 'closeUp']);
});

test('a small result keeps its close-up for the curtain call, and does not cut to it', () => {
  const scene = gunfire({ fired: [0], struck: [1], closeUp, isMinor: true, ms: 3_000 });
  expect(scene.shots.map(({ kind }) => kind)).toEqual(['bang', 'fall']);
  expect(scene.closeUp).toBe(closeUp);
});
