import { MAX_PLAYERS } from '@standoff/protocol';
import { describe, expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';
import { summaryOf } from '../publish/lobby-view.ts';

describe('sitting down', () => {
  test('the second to choose a name, in any case or spacing, is asked for another', async () => {
    const { rig } = await lobby();
    const guest = await rig.join('new');
    expect(await guest.say('sit', { name: ' a N n' })).toBe('nameTaken');
    expect(await guest.say('sit', { name: '\u200b' })).toBe('blankName');
    expect(await guest.say('sit', { name: ' Annie ' })).toBe('ok');
    expect(rig.view.players.map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Annie']);
  });

  test('sitting twice takes one seat', async () => {
    const { rig, ann } = await lobby();
    expect(await ann.say('sit', { name: 'Ann' })).toBe('ok');
    expect(await ann.say('sit', { name: 'Zed' })).toBe('alreadySeated');
    expect(rig.view.players).toHaveLength(2);
  });

  test('a connection with no seat token cannot sit', async () => {
    const { host } = await lobby();
    expect(await host.say('sit', { name: 'Zed' })).toBe('badMessage');
  });

  test('a locked or full table seats nobody new, but still hears a claim', async () => {
    const { rig, host } = await lobby();
    const guest = await rig.join('new');
    await host.must('lock', { locked: true });
    expect(await guest.say('sit', { name: 'Zed' })).toBe('locked');
    expect(await guest.say('claim', { name: 'Ann' })).toBe('ok');

    await host.must('lock', { locked: false });
    for (let count = 2; count < MAX_PLAYERS; count++) await rig.seat(`P${count}`);
    expect(await guest.say('sit', { name: 'Zed' })).toBe('tableFull');
    expect(await guest.say('claim', { name: 'Bob' })).toBe('ok');
    expect(rig.view.players.filter(({ claimed }) => claimed)).toMatchObject([{ name: 'Bob' }]);
    expect(summaryOf(rig.table.state).full).toBe(true);
  });

  test('a latecomer watches, and is seated in the next match', async () => {
    const { rig, host } = await playing({ game: 'heist', seats: 4 });
    const late = await rig.seat('Zed');
    expect(rig.match.seats).toHaveLength(4);
    expect(late.secrets.view).toBeNull();
    expect(await late.say('act', { action: { type: 'flee' } })).toBe('notSeated');

    await host.must('endMatch');
    await host.must('start');
    expect(rig.match.seats.at(-1)).toMatchObject({ player: late.id, name: 'Zed' });
    expect(late.secrets.view).not.toBeNull();
  });
});

describe('leaving', () => {
  test('the seat of someone who has left goes to a newcomer, who makes the pending move', async () => {
    const { rig, host, ann, bob } = await playing();
    await ann.lock('charge');
    await bob.must('leave');
    expect(rig.match.seats[1]).toEqual({ player: null, name: 'Bob', look: 1 });
    expect(bob.secrets.view).toBeNull();

    const zed = await rig.seat('Zed');
    await host.must('refill', { seat: 1, player: zed.id });
    expect(rig.match.seats[1]).toEqual({ player: zed.id, name: 'Zed', look: 2 });
    expect(await zed.lock('guard')).toBe('ok');
    expect(rig.match.view.plays).toEqual([{ move: 'charge' }, { move: 'guard' }]);
  });

  test('only an absent player’s seat is refilled; it brings its secrets, and they only watch', async () => {
    const { rig, host, ann, bob } = await playing();
    await ann.lock('charge');
    const zed = await rig.seat('Zed');
    expect(await host.say('refill', { seat: 0, player: bob.id })).toBe('playerBusy');
    expect(await host.say('refill', { seat: 2, player: zed.id })).toBe('badMessage');
    expect(await host.say('refill', { seat: 0, player: zed.id })).toBe('playerBusy');
    await ann.drop();
    await host.must('refill', { seat: 0, player: zed.id });
    expect(zed.secrets.view).toEqual({ move: 'charge' });
    const back = await ann.rejoin();
    expect(back.secrets.view).toBeNull();
    expect(await back.lock('guard')).toBe('notSeated');
  });

  test('deadlines play abandoned seats to the end of the match', async () => {
    const { rig, clock, ann, bob } = await playing();
    await ann.must('leave');
    await bob.must('leave');
    await clock.advance(10 * 60_000);
    expect(rig.match.winners).toEqual([]);
  });

  test('a kicked player is told so, even on coming back after a restart', async () => {
    const { rig, host, bob } = await playing();
    await host.must('kick', { player: bob.id });
    expect(bob.identity).toEqual({ player: null, host: false, notice: 'kicked' });
    expect(await bob.lock('guard')).toBe('notSeated');
    await rig.restart();
    expect((await bob.rejoin()).identity.notice).toBe('kicked');
  });
});

describe('moving a seat to another device', () => {
  test('once the host approves, the new device has the seat and the old token stops working', async () => {
    const { rig, host, ann } = await playing();
    const { id } = ann;
    await ann.lock('charge');
    await ann.drop();
    const spare = await rig.join('spare');
    await spare.must('claim', { name: 'ann' });
    expect(spare.identity).toMatchObject({ player: null, notice: 'claimPending' });
    expect(spare.secrets.view).toBeNull();

    await host.must('answerClaim', { player: id, approve: true });
    expect(spare.identity).toMatchObject({ player: id, notice: null });
    expect(spare.secrets.view).toEqual({ move: 'charge' });
    const old = await ann.rejoin();
    expect(old.identity).toMatchObject({ player: null, notice: 'seatMoved' });
    expect(old.secrets.view).toBeNull();
    expect(await old.lock('guard')).toBe('notSeated');
  });

  test('a denied claim leaves the seat where it is', async () => {
    const { rig, host, ann } = await playing();
    const thief = await rig.join('thief');
    await thief.must('claim', { name: 'Ann' });
    await host.must('answerClaim', { player: ann.id, approve: false });
    expect(thief.identity).toMatchObject({ player: null, notice: 'claimDenied' });
    expect(await host.say('answerClaim', { player: ann.id, approve: true })).toBe('noClaim');
    expect(await ann.lock('guard')).toBe('ok');
  });

  test('a second device cannot slip in behind a claim that is waiting', async () => {
    const { rig } = await lobby();
    const [first, second] = [await rig.join('first'), await rig.join('second')];
    await first.must('claim', { name: 'Ann' });
    expect(await second.say('claim', { name: 'Ann' })).toBe('playerBusy');
    await first.drop();
    expect(await second.say('claim', { name: 'Ann' })).toBe('ok');
  });

  test('sitting down withdraws a claim, so that one token never holds two seats', async () => {
    const { rig, host, ann } = await lobby();
    const guest = await rig.join('new');
    await guest.must('claim', { name: 'Ann' });
    await guest.must('sit', { name: 'Zed' });
    expect(await host.say('answerClaim', { player: ann.id, approve: true })).toBe('noClaim');
  });
});

test('past the limit of connections to one seat, the oldest makes way', async () => {
  const { ann, bob } = await lobby({ limits: { connectionsPerSeat: 2 } });
  const tabs = [ann, await ann.rejoin(), await ann.rejoin()];
  expect([...tabs, bob].map(({ closed }) => closed)).toEqual([true, false, false, false]);
});

test('a player can change their name, in the match too, but not to someone else’s', async () => {
  const { rig, ann } = await playing();
  expect(await ann.say('rename', { name: ' BOB ' })).toBe('nameTaken');
  await ann.must('rename', { name: 'ANN' });
  expect([rig.view.players[0].name, rig.match.seats[0].name]).toEqual(['ANN', 'ANN']);
});
