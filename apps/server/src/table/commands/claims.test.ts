import { describe, expect, test } from 'vitest';
import { lobby, playing } from '../../../test/table-rig.ts';

const OBJECT_WITHIN_MS = 20_000;
const STAND_IN_AFTER_MS = 5_000;

async function claimOnAnn() {
  const party = await playing({ tempo: { pace: 'untimed' } });
  await party.ann.lock('charge');
  const spare = await party.rig.join('spare');
  await spare.must('claim', { name: 'Ann' });
  return { ...party, spare, player: party.ann.id };
}

describe("a connected player's seat", () => {
  test("does not move on the host's word, if she says no", async () => {
    const { clock, host, ann, spare, player } = await claimOnAnn();
    await host.must('answerClaim', { player, approve: true });
    expect(spare.secrets.view).toBeNull();
    expect([ann.identity.claims, host.identity.claims]).toEqual([[player], undefined]);
    await ann.must('answerClaim', { player, approve: false });
    await clock.advance(OBJECT_WITHIN_MS);
    expect([spare.secrets.view, spare.identity.notice]).toEqual([null, 'claimDenied']);
  });

  test('moves at once if she agrees, and everyone is told', async () => {
    const { rig, host, ann, bob, spare, player } = await claimOnAnn();
    const watcher = await rig.join();
    expect(await bob.say('answerClaim', { player, approve: true })).toBe('hostOnly');
    await ann.must('answerClaim', { player, approve: true });
    expect([spare.secrets.view, ann.secrets.view]).toEqual([{ move: 'charge' }, null]);
    for (const guest of [host, bob, watcher]) expect(guest.seatMoved).toEqual([{ name: 'Ann' }]);
  });

  test('moves if the host approves and she does not answer for a while', async () => {
    const { clock, host, bob, spare, player } = await claimOnAnn();
    await clock.advance(60_000);
    await host.must('answerClaim', { player, approve: true });
    await clock.advance(OBJECT_WITHIN_MS - 1);
    expect(spare.secrets.view).toBeNull();
    await clock.advance(1);
    expect([spare.secrets.view, bob.seatMoved]).toEqual([{ move: 'charge' }, [{ name: 'Ann' }]]);
  });

  test.each([
    ['a restart', ({ rig }) => rig.restart()],
    ['a new claim', ({ spare }) => spare.must('claim', { name: 'Ann' })],
  ])('does not move on an approval from before %s', async (_, interrupt) => {
    const party = await claimOnAnn();
    await party.host.must('answerClaim', { player: party.player, approve: true });
    await interrupt(party);
    const [ann, spare] = [await party.ann.rejoin(), await party.spare.rejoin()];
    await party.clock.advance(2 * OBJECT_WITHIN_MS);
    expect([ann.secrets.view, spare.secrets.view]).toEqual([{ move: 'charge' }, null]);
  });
});

test("everyone is told when an absent player's seat is given to someone else", async () => {
  const { rig, host, ann, bob } = await playing();
  await ann.drop();
  await host.must('refill', { seat: 0, player: (await rig.seat('Zed')).id });
  expect(bob.seatMoved).toEqual([{ name: 'Ann', to: 'Zed' }]);
});

describe('a host whose phone has died', () => {
  async function deadPhone(plan, before = async () => {}) {
    const party = await lobby(plan);
    const { rig, clock, host, ann } = party;
    const player = ann.id;
    await host.must('handOver', { player, keep: false });
    await before(ann);
    await ann.drop();
    await clock.advance(STAND_IN_AFTER_MS);
    const spare = await rig.join('spare');
    await spare.must('claim', { name: 'Ann' });
    return { ...party, spare, player };
  }

  test('is let back in by any player', async () => {
    const { bob, spare, player } = await deadPhone();
    expect(bob.identity.claims).toEqual([player]);
    await bob.must('answerClaim', { player, approve: true });
    expect(spare.identity).toMatchObject({ player, host: true });
  });

  test('gets back in after a while if nobody else is there to ask', async () => {
    const { clock, spare, player } = await deadPhone({ seats: 1 });
    await clock.advance(OBJECT_WITHIN_MS);
    expect(spare.identity).toMatchObject({ player, host: true });
  });

  test('does not lose a locked table to whoever knows their name', async () => {
    const lock = (ann) => ann.must('lock', { locked: true });
    const { clock, spare } = await deadPhone({ seats: 1 }, lock);
    await clock.advance(10 * OBJECT_WITHIN_MS);
    expect(spare.identity.player).toBeNull();
  });
});

test.each([
  ['a new address, and its owner is cut off', {}, true],
  ['the same address', { claimedBy: 'old' }, false],
  ['the home network', { claimedBy: null }, false],
  ['a new address, but its owner sat at home', { satBy: null }, false],
  ['a new address, but its owner is connected', { stays: true }, false],
  ['a new address, at a table with approval', { approval: true }, false],
])('a claim needs an answer, or not, when it comes by %s', async (_, plan, movesAtOnce) => {
  const { satBy = 'old', claimedBy = 'new', stays = false, approval = false } = plan;
  const { rig, host } = await lobby();
  const [owner, claimant] = [await rig.join('first'), await rig.join('second')];
  owner.keys.via = satBy;
  claimant.keys.via = claimedBy;
  await owner.must('sit', { name: 'Cy' });
  await host.must('setApproval', { required: approval });
  if (!stays) await owner.drop();
  await claimant.must('claim', { name: 'Cy' });
  expect(claimant.identity.player !== null).toBe(movesAtOnce);
});
