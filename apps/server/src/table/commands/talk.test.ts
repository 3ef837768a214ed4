import { expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';
import { REACTIONS_EVERY_MS, TALK_BURST, TALK_EVERY_MS } from './talk.ts';

test('chat reaches everyone, cleaned and cut short', async () => {
  const { rig, host, ann, bob } = await lobby();
  const watcher = await rig.join();
  await ann.must('chat', { text: `\u202e<b>hi</b>\n${'x'.repeat(500)}` });
  const text = `<b>hi</b> ${'x'.repeat(70)}`;
  for (const guest of [ann, bob, host, watcher]) {
    expect(guest.talk).toEqual([{ player: ann.id, words: { text } }]);
  }
  expect(await ann.say('chat', { text: ' \u200b ' })).toBe('blankText');
  expect(await watcher.say('chat', { text: 'hi' })).toBe('notSeated');
});

test('a device may speak in a short burst, and then at a steady rate, however it rejoins', async () => {
  const { clock, ann, bob } = await lobby();
  for (let count = 0; count < TALK_BURST; count++) await ann.must('chat', { text: 'hi' });
  expect(await (await ann.rejoin()).say('chat', { text: 'hi' })).toBe('tooFast');
  expect(await ann.say('react', { reaction: 'boo' })).toBe('tooFast');
  await bob.must('chat', { text: 'hi' });
  await clock.advance(TALK_EVERY_MS);
  await ann.must('chat', { text: 'hi' });
  expect(await ann.say('chat', { text: 'hi' })).toBe('tooFast');
  expect(bob.talk).toHaveLength(TALK_BURST + 2);
});

test('the host can mute a player, or turn talk off, and that outlasts a restart', async () => {
  const { rig, host, ann, bob } = await lobby();
  await host.must('mute', { player: ann.id, muted: true });
  await rig.restart();
  const [annAgain, bobAgain, hostAgain] = [
    await ann.rejoin(),
    await bob.rejoin(),
    await host.rejoin(),
  ];
  expect(await annAgain.say('chat', { text: 'hi' })).toBe('muted');
  expect(await annAgain.say('react', { reaction: 'boo' })).toBe('muted');
  await hostAgain.must('setTalk', { talk: 'lines' });
  expect(await bobAgain.say('chat', { text: 'hi' })).toBe('talkOff');
  await bobAgain.must('react', { reaction: 'boo' });
  await hostAgain.must('setTalk', { talk: 'off' });
  expect(await bobAgain.say('react', { reaction: 'boo' })).toBe('talkOff');
  expect(hostAgain.talk).toEqual([]);
});

test('talk from a seat is logged, and never fills the half of the log that is for moves', async () => {
  const { rig, ann, bob } = await playing({ limits: { logEntries: 4 } });
  for (const text of ['a', 'b', 'c']) await ann.must('chat', { text });
  expect(bob.talk).toHaveLength(3);
  expect(rig.store.log.map((line) => JSON.parse(line).words.text)).toEqual(['a', 'b']);
  expect(await ann.lock('charge')).toBe('ok');
});

test("a crowd's reactions reach the stage in batches", async () => {
  const { rig, clock, host } = await playing();
  for (let fan = 0; fan < 50; fan++) {
    await (await rig.join(`fan ${fan}`)).must('react', { reaction: fan % 2 ? 'gasp' : 'cheer' });
  }
  await clock.advance(REACTIONS_EVERY_MS);
  expect(host.reactions).toEqual([{ cheer: 1 }, { cheer: 24, gasp: 25 }]);
});

test("a line must be the game's own, and name a seat exactly when it is addressed", async () => {
  const { ann, bob } = await playing({ game: 'heist', seats: 4 });
  for (const words of [
    { line: 'amFrench' },
    { line: 'truceTo' },
    { line: 'truceTo', to: 4 },
    { line: 'holdAce', to: 1 },
  ]) {
    expect(await ann.say('say', words)).toBe('badMessage');
  }
  await ann.must('say', { line: 'truceTo', to: 1 });
  expect(bob.talk).toEqual([{ player: ann.id, words: { line: 'truceTo', to: 1 } }]);
});

test('bots talk, unless they are muted', async () => {
  async function speakers(muted: number[]) {
    const { rig, clock, host, ann } = await lobby({ game: 'heist', seats: 1 });
    for (const name of ['Cog', 'Dot', 'Fuse']) await host.must('addBot', { name, level: 'normal' });
    for (const player of muted) await host.must('mute', { player, muted: true });
    await host.must('start');
    await clock.advance(3_600_000);
    expect([rig.match.winners === null, rig.logged.errors()]).toEqual([false, []]);
    return [...new Set(ann.talk.map(({ player }) => player))].toSorted();
  }
  expect(await speakers([])).toEqual([2, 3, 4]);
  expect(await speakers([2, 4])).toEqual([3]);
});

test('in the lobby, players pop corks at each other, a few at a time', async () => {
  const { host, ann, bob } = await lobby();
  const pop = (target) => ann.say('cork', { target, pop: true });
  expect([await pop(ann.id), await pop(99)]).toEqual(['noSuchPlayer', 'noSuchPlayer']);
  for (let cork = 0; cork < TALK_BURST; cork++) await pop(bob.id);
  expect(await pop(bob.id)).toBe('tooFast');
  expect(host.cork).toEqual(Array(TALK_BURST).fill({ from: ann.id, to: bob.id, pop: true }));
  await ann.must('chat', { text: 'Corks do not use up talk' });
  await host.must('start');
  expect(await pop(bob.id)).toBe('matchRunning');
});
