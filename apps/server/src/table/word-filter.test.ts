import { expect, test } from 'vitest';
import { lobby } from '../../test/table-rig.ts';

test('family mode gives water pistols, and filters names, chat and last words', async () => {
  const { rig, host, ann } = await lobby();
  await host.must('setFamily', { on: true });
  expect(rig.view.theme).toBe('water');
  const guest = await rig.join('a guest');
  expect(await guest.say('sit', { name: 'Sh1thead' })).toBe('rudeName');
  expect(await ann.say('rename', { name: 'ｆｕｃｋ' })).toBe('rudeName');
  await ann.must('chat', { text: 'oh shit, run' });
  expect(host.talk[0].words.text).toBe('oh ****, run');
  await ann.must('setLastWords', { text: 'oh shit' });
  expect(ann.lastWords.mine).toBe('oh ****');

  await host.must('setFamily', { on: false });
  expect([rig.view.theme, host.options.isFiltering]).toEqual(['classic', false]);
});

test.each([
  'Scunthorpe',
  'Cassandra',
  'Hancock',
  'Analise',
  'Dickens',
  'Kshitij',
  'Yoshito',
  'Analía',
  'Annalise',
  'Anushka',
  'Maximilianus',
  'Dickson',
  'Harshit',
  'Fukuda',
])('%s may sit at a filtered table', async (name) => {
  const { rig } = await lobby({ options: { filter: 'on' } });
  expect(await (await rig.join('a guest')).say('sit', { name })).toBe('ok');
});

test.each([
  ['hideCode', { hidden: true }],
  ['setApproval', { required: true }],
])('%s turns an automatic filter on, and a rude name into a number', async (command, fields) => {
  const { rig, host } = await lobby({ options: { filter: 'auto' } });
  await rig.seat('Shithead');
  await host.must(command, fields);
  expect(rig.view.players.map(({ name }) => name)).toEqual(['Ann', 'Bob', '#3']);
  await host.must('setFilter', { filter: 'off' });
  expect(host.options.isFiltering).toBe(false);
});

test('a public address turns an automatic filter on', async () => {
  const { rig, ann } = await lobby({ options: { filter: 'auto' } });
  expect(ann.options.isFiltering).toBe(false);
  rig.isPublic = true;
  expect((await ann.rejoin()).options.isFiltering).toBe(true);
});
