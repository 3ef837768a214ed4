import { expect, test } from 'vitest';
import { readOptions } from '../options.ts';
import { mostHeld } from './capacity.ts';
import { checkMarks, table, withSections } from './markdown.ts';
import { missesOf } from './targets.ts';

function missesAtCpu(standoff: number) {
  const cpuMicroseconds = { standoff: [standoff], ws: [100], boardgame: [500] };
  const others = { idlePercent: {}, movesPerSecond: {}, bytesDown: {}, lockToRevealMs: {} };
  return missesOf({ machine: '', duels: { cpuMicroseconds, ...others } });
}

test('a target is met at its bound, and missed past it or when nothing was measured', () => {
  const missed = ['CPU a move, to boardgame.io'];
  expect(missesAtCpu(500)).toEqual([]);
  expect(missesAtCpu(501)).toEqual(missed);
  expect(missesAtCpu(Number.NaN)).toEqual(missed);
});

test('a room may take 64 KiB, whatever bare ws takes', () => {
  const load = { cpuMicroseconds: [100] };
  const missesAt = (bytesPerRoom) =>
    missesOf({ rooms: { standoff: { few: load, many: load, bytesPerRoom } } });
  expect(missesAt(65_536)).toEqual([]);
  expect(missesAt(65_537)).toEqual(['heap and buffers a room at 5,000, KiB']);
});

test('a large table is judged in heats, by all its taps, and must keep nobody out', () => {
  const side = (p99Ms, bytesPerSecond) => ({ p99Ms, bytesPerSecond, turns: [] });
  const met = { small: side(2, 100), large: side(4, 300), keptOut: 0, wronged: 0 };
  const missed = { small: side(2, 100), large: side(4.1, 301), keptOut: 1, wronged: 1 };
  expect(missesOf({ large: { heats: met, league: missed } })).toEqual([]);
  expect(missesOf({ large: { heats: missed, league: met } })).toHaveLength(4);
});

test('fairness is judged as shipped, each way round, and not by the control', () => {
  const fair = {
    racesEachWay: 100,
    orderedRightly: { near: 100, far: 95 },
    revealGapMs: 3,
    liarGainsMs: { near: 3, far: 37 },
  };
  const unfair = { ...fair, orderedRightly: { near: 100, far: 94 }, revealGapMs: 100 };
  expect(missesOf({ machine: '', fairness: { shipped: fair, control: unfair } })).toEqual([]);
  expect(missesOf({ machine: '', fairness: { shipped: unfair, control: fair } })).toHaveLength(2);
});

test('the screens are judged by their own times, however slow the release is', () => {
  const missesAt = (...times) => {
    const [frame, tap, coldStart] = times.map((ms) => ({
      current: { ms },
      released: { ms: 9_999 },
    }));
    return missesOf({ screens: { frame, tap, coldStart } });
  };
  expect(missesAt(33, 100, 2_500)).toEqual([]);
  expect(missesAt(34, 101, 2_501)).toHaveLength(3);
  expect(missesAt(Number.NaN, 100, 2_500)).toEqual(['main thread a frame of a bang, 95%']);
});

test('a process holds the step before the first that is too slow', () => {
  const held = (...times: number[]) => mostHeld(times.map((p99Ms) => ({ p99Ms })))?.p99Ms;
  expect(held(10, 49, 50, 20)).toBe(49);
  expect(held(10, 20)).toBe(20);
  expect(held(60)).toBeUndefined();
});

test('a page’s sections are replaced, and nothing around them', () => {
  const page = 'Top\n<!-- a -->old<!-- end -->\nand\n<!-- b -->stale<!-- end -->';
  expect(withSections(page, new Map([['a', table(['n'], [12_345])]]))).toBe(
    'Top\n<!-- a -->\n\n| n      |\n| ------ |\n| 12,300 |\n\n<!-- end -->\nand\n' +
      '<!-- b -->\n\nNot measured on this machine.\n\n<!-- end -->',
  );
  expect(() => checkMarks(page, ['a', 'b'])).not.toThrow();
  expect(() => checkMarks(page, ['a', 'c'])).toThrow('no section');
});

test('unknown parts and peers are refused, and so is publishing a short run', () => {
  expect(readOptions(['duels', '--peers', 'ws']).servers).toEqual(['standoff', 'ws']);
  expect(() => readOptions(['dules'])).toThrow('"dules" is not one of');
  expect(() => readOptions(['--peers', 'http'])).toThrow('"http" is not one of');
  expect(() => readOptions(['--publish', '--short'])).toThrow('whole runs');
});
