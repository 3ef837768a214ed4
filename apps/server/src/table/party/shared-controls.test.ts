import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';
import { HOSTLESS_AFTER_MS } from '../match/pacing.ts';

const shared = () => lobby({ options: { sharesControls: true } });
const withControls = ({ view }) => view.players.filter(({ host }) => host).map(({ name }) => name);

test('the first phone to join has the controls, and the laptop keeps them', async () => {
  const { rig, host, ann, bob } = await shared();
  expect(withControls(rig)).toEqual(['Ann']);
  expect(await bob.say('start')).toBe('hostOnly');
  await ann.must('start');
  await host.must('endMatch');
});

test.each([
  ['shareControls', { shared: false }],
  ['hideCode', { hidden: true }],
  ['setApproval', { required: true }],
])('%s takes them back', async (command, fields) => {
  const { rig, host, ann } = await shared();
  await host.must(command, fields);
  expect(withControls(rig)).toEqual([]);
  expect(await ann.say('start')).toBe('hostOnly');
});

test('they cannot be used to shut the host out', async () => {
  const { ann } = await shared();
  for (const keep of [false, true]) {
    expect(await ann.say('handOver', { player: ann.id, keep })).toBe('hostOnly');
  }
});

test('they pass on at once from a phone that leaves, and later from one that goes quiet', async () => {
  const { rig, clock, ann, bob } = await shared();
  await rig.seat('Cy');
  await ann.must('leave');
  expect(withControls(rig)).toEqual(['Bob']);
  await bob.drop();
  await clock.advance(HOSTLESS_AFTER_MS - 1);
  expect(withControls(rig)).toEqual(['Bob']);
  await clock.advance(1);
  expect(withControls(rig)).toEqual(['Cy']);
});
