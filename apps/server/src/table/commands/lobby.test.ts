import { hostCommands } from '@standoff/protocol';
import { gameIds, games, presetSettings } from '@standoff/rules';
import { expect, test } from 'vitest';
import { finished, lobby, playing } from '../../../test/table-rig.ts';
import { checkSetup } from '../match/setup.ts';
import { newSeed } from '../tokens.ts';

test('a new table has the first game, a normal pace and the automatic narrator', async () => {
  expect(checkSetup()).toMatchObject({ game: gameIds[0] });
  expect((await lobby()).rig.view).toMatchObject({ pace: 'normal', narrator: 'automatic' });
});

test('settings are checked, and remembered for each game', async () => {
  const { rig, host } = await lobby();
  await host.must('setSetting', { name: 'target', value: 5 });
  for (const [name, value] of [
    ['target', 4],
    ['rounds', 2],
    ['__proto__', 1],
  ]) {
    expect(await host.say('setSetting', { name, value })).toBe('badSettings');
  }
  expect(await host.say('chooseGame', { game: 'constructor' })).toBe('badSettings');

  await host.must('chooseGame', { game: 'heist' });
  expect(rig.view.settings).toMatchObject({ rounds: 6 });
  await host.must('chooseGame', { game: 'duel' });
  expect(rig.view.settings).toEqual({ ...presetSettings(games.duel, 'book', 2), target: 5 });
});

test('a match seats those who are not sitting out, in the order of the ring', async () => {
  const { rig, host, players } = await lobby({ seats: 3 });
  const [ann, bob, cy] = players.map(({ id }) => id);
  await host.must('reorder', { order: [cy, bob, ann] });
  await host.must('sitOut', { player: bob, out: true });
  await host.must('sitOut', { player: cy, out: true });
  expect(await host.say('start')).toBe('tooFewPlayers');
  await host.must('sitOut', { player: cy, out: false });
  await host.must('start');
  expect(rig.match.seats.map(({ name }) => name)).toEqual(['Cy', 'Ann']);
});

test.each([[[1]], [[1, 1]], [[1, 3]], [[1, 2, 2]]])(
  'an order of %j, which does not name everyone once, is refused',
  async (order) => {
    const { host } = await lobby();
    expect(await host.say('reorder', { order })).toBe('stale');
  },
);

test('the lobby is closed while a match runs', async () => {
  const { host } = await playing();
  const results = [
    await host.say('chooseGame', { game: 'heist' }),
    await host.say('setSetting', { name: 'target', value: 1 }),
    await host.say('reorder', { order: [2, 1] }),
    await host.say('sitOut', { player: 1, out: true }),
    await host.say('start'),
  ];
  expect(new Set(results)).toEqual(new Set(['matchRunning']));
});

test('a finished match takes its secrets with it, and choosing a game returns to the lobby', async () => {
  const { rig, host, ann } = await finished();
  expect(rig.match.winners).toEqual([0]);
  expect(ann.secrets).toEqual({ turn: rig.view.turn, view: null });
  expect(await ann.lock('guard')).toBe('matchOver');
  await host.must('chooseGame', { game: 'heist' });
  expect(rig.view).toMatchObject({ game: 'heist', match: null });
});

test('the turn only rises, through rematches, endings and restarts', async () => {
  const { rig, host } = await finished();
  const turns = [rig.view.turn];
  for (const step of ['start', 'next', 'endMatch', 'start']) {
    await host.must(step);
    turns.push(rig.view.turn);
  }
  expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
  await rig.restart();
  expect(rig.view.turn).toBe(turns.at(-1));
});

test("every host's command is refused to a player and to a wrong host token", async () => {
  const { rig, ann } = await playing();
  const impostor = await rig.join('impostor', 'guessed');
  const sample = {
    turn: rig.view.turn,
    player: 2,
    seat: 0,
    game: 'duel',
    name: 'target',
    value: 1,
  };
  const flags = {
    heats: true,
    level: 'easy',
    order: [],
    action: {},
    out: true,
    locked: true,
    keep: true,
    approve: true,
    theme: 'water',
    talk: 'off',
    muted: true,
    hidden: true,
    required: true,
    applicant: 1,
    watcher: 1,
    closed: true,
    preset: 'party',
    shared: true,
    voting: true,
    filter: 'on',
    on: true,
    minutes: 15,
  };
  const before = rig.store.record;
  for (const { shape } of hostCommands) {
    const fields = Object.entries({ ...sample, ...flags }).filter(([name]) => name in shape);
    for (const guest of [ann, impostor]) {
      expect(await guest.say(shape.type.value, Object.fromEntries(fields))).toBe('hostOnly');
    }
  }
  expect(rig.store.record).toBe(before);
});

test('the best card falls evenly over many rematches, whoever joined first', async () => {
  const { host, players } = await lobby({ game: 'heist', seats: 4 });
  const matches = 1_200;
  const firsts = [0, 0, 0, 0];
  for (let match = 0; match < matches; match++) {
    await host.must('start');
    firsts[players.findIndex(({ secrets }) => secrets.view.card === 1)]++;
    await host.must('endMatch');
  }
  const expected = matches / 4;
  const chiSquared = firsts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // With three degrees of freedom, a fair deal passes 999 times in 1,000.
  expect(chiSquared).toBeLessThan(16.27);
});

test('a live seed has 256 bits, and is never the same twice', () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSeed()).not.toBe(newSeed());
});
