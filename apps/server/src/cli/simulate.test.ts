// @module-tag long
import { gameIds } from '@standoff/rules';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCommand } from '../../test/command.ts';

const standoff = (line) => runCommand(line.split(' '));

const json = async (line) => JSON.parse((await standoff(`${line} --json`)).out);

function stderrIsTerminal(isTTY) {
  const was = process.stderr.isTTY;
  process.stderr.isTTY = isTTY;
  onTestFinished(() => {
    process.stderr.isTTY = was;
  });
}

describe('standoff simulate', () => {
  it('prints the wins by seat as JSON', async () => {
    const tally = await json('simulate duel --seats 2 --matches 20 --seed 1 --bots rhythm,hard');
    expect(tally).toEqual({
      matches: 20,
      wins: [0, 20],
      nobody: 0,
      undecided: 0,
      longestWaitMs: expect.any(Number),
      medianMs: expect.any(Number),
    });
  });

  it('starts from a preset, which --set can change', async () => {
    const { out } = await standoff(
      'simulate heist --seats 4 --matches 1 --preset party --set ghosts=false',
    );
    expect(out).toContain('suddenDeath=true');
    expect(out).not.toContain('ghosts');
  });

  it('counts ties as undecided, and the wait of a player who is out', async () => {
    expect((await json('simulate diplomats --matches 40')).undecided).toBeGreaterThan(8);
    const knockout = await json('simulate duel --seats 9 --matches 3 --set format=knockout');
    expect(knockout.undecided).toBe(0);
    expect(knockout.longestWaitMs).toBeGreaterThan(200_000);
  });

  it.each(gameIds)('plays %s with nothing but defaults', async (id) => {
    const { wins, nobody } = await json(`simulate ${id} --matches 3`);
    expect(wins.reduce((total, count) => total + count, nobody)).toBeGreaterThanOrEqual(3);
  });

  it('gives one level to all seats, and the same result for the same seed only', async () => {
    const line = 'simulate heist --seats 6 --matches 30 --bots random --set rounds=2 --seed';
    const tally = await json(`${line} a`);
    expect(tally.wins).toHaveLength(6);
    expect(await json(`${line} a`)).toEqual(tally);
    expect(await json(`${line} b`)).not.toEqual(tally);
  });

  it('prints a table with the settings and the mean length, and no bar into a pipe', async () => {
    stderrIsTerminal(false);
    const { out, err } = await standoff(
      'simulate duel --matches 4 --bots hard,rhythm --set target=5',
    );
    expect(out.split('\n')).toEqual([
      'duel target=5 overcharge=automatic format=single',
      '',
      '  seat     bot  wins    rate  95% margin',
      '     0    hard     4  100.0%       ±0.0%',
      '     1  rhythm     0    0.0%       ±0.0%',
      'nobody             0    0.0%       ±0.0%',
      '',
      expect.stringMatching(/^Matches: 4\. Mean length: \d+ min \d+ s at normal pace\.$/),
      expect.stringMatching(/^Undecided: 0\. Longest wait: 0 min \d+ s\.$/),
      '',
    ]);
    expect(err).toBe('');
  });

  it('draws a progress bar on a terminal, and wipes it', async () => {
    stderrIsTerminal(true);
    const { out, err } = await standoff('simulate duel --matches 2 --json');
    expect(err).toBe(`\r\u001b[K${'█'.repeat(15)}${'░'.repeat(15)} 50%\r\u001b[K`);
    expect(JSON.parse(out).matches).toBe(2);
  });
});

describe('standoff solve', () => {
  it('prints every position as JSON, with its value and mix', async () => {
    const rows = await json('solve duel --target 1 --set overcharge=optional');
    expect(rows).toHaveLength(36);
    expect(rows[18]).toEqual({
      myEnergy: 3,
      rivalEnergy: 0,
      myHits: 0,
      rivalHits: 0,
      value: expect.closeTo(1, 9),
      mix: { charge: 0, guard: 0, blast: 0, overcharge: expect.closeTo(1, 9) },
    });
  });

  it('prints a table', async () => {
    const { out } = await standoff('solve duel --target 1');
    expect(out.split('\n').slice(0, 4)).toEqual([
      'duel target=1 overcharge=automatic format=single',
      '',
      'myEnergy  rivalEnergy  myHits  rivalHits   value  charge  guard   blast',
      '       0            0       0          0   50.0%  100.0%   0.0%       -',
    ]);
  });
});

it.each([
  ['simulate', "missing required argument 'GAME'"],
  ['simulate duel heist', 'too many arguments'],
  ['simulate constructor', "is invalid for argument 'GAME'. Allowed choices are duel, "],
  ['simulate duel --seats 3', 'duel needs 2 seats, not 3'],
  ['simulate heist --seats 999999999', 'heist needs 3 to 13 seats, not 999999999'],
  ['simulate heist --seats four', "'--seats <N>' argument 'four' is invalid. It must be a whole"],
  ['simulate duel --matches 0', 'must be a whole number'],
  ['simulate duel --matches 1.5', 'must be a whole number'],
  ['simulate heist --seats 4 --bots easy,hard', 'one for each of 4 seats, not 2'],
  ['simulate heist --bots perfect', '"perfect" is not one of random, easy, normal, hard'],
  ['simulate duel --bots hard,', '"" is not one of'],
  ['simulate duel --set target', '--set takes key=value, not "target"'],
  ['simulate duel --set speed=2', 'duel has no setting "speed"; it has: target, overcharge'],
  ['simulate duel --fast', "unknown option '--fast'"],
  ['solve heist', 'Allowed choices are duel.'],
  ['solve duel --target 2', 'target: "2" is not one of 1, 3, 5'],
  ['solve duel --target 1 --set target=3', 'target is given two values'],
])('`standoff %s` says what is wrong in one line', async (line, message) => {
  const { code, out, err } = await standoff(line);
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toContain(message);
  expect(err).toMatch(/^standoff: .+\n$/);
});
