import { gameIds, games } from '@standoff/rules';
import { expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';

const MINUTE = 60_000;

async function withBots(count, plan) {
  const party = await lobby(plan);
  for (let bot = 1; bot <= count; bot++)
    await party.host.must('addBot', { name: `Bot ${bot}`, level: 'hard' });
  return party;
}

const logOf = (rig) => rig.store.log.map((line) => JSON.parse(line));

test.each(gameIds)('bots play %s to its end beside a person who does nothing', async (game) => {
  const { min } = games[game].seats(games[game].settings.parse({}));
  const { rig, host, clock } = await withBots(min - 1, { game, seats: 1 });
  await host.must('start');
  await clock.advance(60 * MINUTE);
  expect(rig.match.winners).not.toBeNull();
  expect(logOf(rig).filter(({ type }) => type === 'act').length).toBeGreaterThan(0);
});

test('a bot is marked as one, is always present, and takes a human time over its move', async () => {
  const { rig, host, clock } = await withBots(1, { seats: 1 });
  expect(rig.view.players.map(({ bot, present }) => [bot, present])).toEqual([
    [null, true],
    ['hard', true],
  ]);
  await host.must('start');
  await clock.advance(300);
  expect(rig.match.view.locked).toEqual([false, false]);
  await clock.advance(10_000);
  expect(rig.match.view.locked).toEqual([false, true]);
});

test('bots stand still during a pause, and while their only person is away', async () => {
  const { rig, host, ann, clock } = await withBots(1, { seats: 1 });
  await host.must('start');
  await host.must('pause');
  await clock.advance(MINUTE);
  await host.must('resume');
  await ann.drop();
  await clock.advance(MINUTE);
  expect([rig.pause, rig.store.log]).toEqual(['empty', []]);
});

test('after a restart bots make the moves that they would have made', async () => {
  async function moves(restart) {
    const { rig, host, clock } = await withBots(4, { game: 'heist', seats: 0 });
    await host.must('start');
    await clock.advance(MINUTE);
    if (restart) {
      await rig.restart();
      await host.rejoin();
    }
    await clock.advance(60 * MINUTE);
    expect(rig.match.winners).not.toBeNull();
    return logOf(rig);
  }
  expect(await moves(true)).toEqual(await moves(false));
});

test('a bot given an abandoned seat makes its pending move, and gives way to a newcomer', async () => {
  const { rig, host, ann, bob, clock } = await playing({ tempo: { pace: 'untimed' } });
  await bob.must('leave');
  await host.must('addBot', { name: 'Rusty', level: 'normal', seat: 1 });
  await clock.advance(MINUTE);
  expect(rig.match.view.locked).toEqual([false, true]);

  await ann.lock('charge');
  const cy = await rig.seat('Cy');
  await host.must('refill', { seat: 1, player: cy.id });
  await clock.advance(MINUTE);
  expect(rig.match.view).toMatchObject({ round: 2, locked: [false, false] });
});

test('a level must be one that the game has, and gives way when the game changes', async () => {
  const { rig, host } = await lobby({ seats: 0 });
  expect(await host.say('addBot', { name: 'Rusty', level: 'godlike' })).toBe('noSuchLevel');
  await host.must('addBot', { name: 'Rusty', level: 'perfect' });
  await host.must('chooseGame', { game: 'heist' });
  expect(rig.view.players[0].bot).toBe('normal');
});

test('only the host adds a bot, and a bot’s seat can be neither claimed nor made host', async () => {
  const { rig, host, ann } = await withBots(1, { seats: 1 });
  expect(await ann.say('addBot', { name: 'Rusty', level: 'easy' })).toBe('hostOnly');
  const stranger = await rig.join('bot');
  expect(stranger.identity.player).toBeNull();
  expect(await stranger.say('claim', { name: 'Bot 1' })).toBe('noSuchPlayer');
  expect(await host.say('handOver', { player: rig.view.players[1].id, keep: true })).toBe(
    'noSuchPlayer',
  );
});
