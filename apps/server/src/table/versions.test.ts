import { games, readSavedMatch } from '@standoff/rules';
import { expect, onTestFinished, test } from 'vitest';
import { playing } from '../../test/table-rig.ts';

/** A release in which a Duel is the same but that nobody may charge. */
function upgrade() {
  const first = games.duel;
  const act = (state, actor, action, context) =>
    action.move === 'charge' ? { refused: 'notNow' } : first.act(state, actor, action, context);
  games.duel = { ...first, version: first.version + 1, earlier: [first], act };
  onTestFinished(() => Object.assign(games, { duel: first }));
  return first.version;
}

test('a match goes on through an upgrade by the rules that it began with, and keeps its replay', async () => {
  const party = await playing({ settings: { target: 1 } });
  const { rig, clock } = party;
  await party.ann.lock('charge');
  const version = upgrade();
  await rig.restart();
  const [host, ann, bob] = await Promise.all(
    [party.host, party.ann, party.bob].map((guest) => guest.rejoin()),
  );
  await host.must('resume');
  expect(await bob.lock('charge')).toBe('ok');
  await clock.advance(4_000);
  await ann.lock('blast');
  await bob.lock('charge');
  await clock.advance(4_000);
  expect(rig.match.winners).toEqual([0]);
  const [replay] = rig.store.replays.values();
  expect(readSavedMatch(replay)).toMatchObject({ game: 'duel', rules: version });

  await host.must('start');
  expect(await ann.lock('charge')).toBe('notNow');
});
