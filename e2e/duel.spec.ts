import { button, choose, expect, peek, says, standings, test } from './support/party.ts';
import { tour } from './support/tour.ts';

async function round(tv, number, ...moves) {
  await expect(tv.getByText(`Round ${number}`, { exact: true })).toBeVisible();
  for (const [phone, move] of moves) await button(phone, new RegExp(`^${move}`)).click();
}

test('two phones fight a duel to three hits, and then a rematch', async ({ party }) => {
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await choose(tv, 'Pace', 'Untimed');
  await button(tv, 'Start Duel').click();

  await button(ada, /^Blast/).click({ force: true });
  await expect(ada.getByRole('alert')).toHaveText('A blast needs energy. Charge first.');

  await button(ada, /^Charge/).click();
  await says(tv, 'Waiting for Ben');
  await ada.reload();
  await expect(button(ada, 'Your move')).not.toContainText('Charge');
  expect(await peek(ada, 'Your move')).toContain('Charge');
  await round(tv, 1, [ben, 'Charge']);

  await round(tv, 2, [ada, 'Blast'], [ben, 'Charge']);
  await says(tv, 'Ada hits Ben, who was charging.');
  await round(tv, 3, [ada, 'Guard'], [ben, 'Blast']);
  await says(ada, 'Ben fires, but Ada’s guard stops it.');
  await round(tv, 4, [ada, 'Charge'], [ben, 'Blast']);
  await round(tv, 5, [ada, 'Blast'], [ben, 'Charge']);
  for (const number of [6, 7, 8]) await round(tv, number, [ada, 'Charge'], [ben, 'Guard']);
  await round(tv, 9, [ada, 'Overcharge'], [ben, 'Guard']);
  await says(ben, 'Ada’s overcharge goes through Ben’s guard.');

  await says(tv, 'Ada wins');
  await says(tv, 'Ada landed 3 hits in 9 rounds, against 1.');
  await says(ada, 'You win');
  await expect(standings(ben)).toHaveText(['Ada 3 hits', 'Ben 1 hit']);

  await button(tv, 'Rematch').click();
  await says(ben, 'Choose your move');
  await expect(
    ben.getByRole('region', { name: 'Ada' }).getByRole('img', { name: '0 hits' }),
  ).toBeVisible();
});

test('the narrator pauses, adds time, and moves on past a silent player', async ({ party }) => {
  const tv = await party.host();
  const [ada] = await party.joinAll('Ada', 'Ben');
  await choose(tv, 'Pace', 'Relaxed');
  await button(tv, 'Start Duel').click();
  await button(tv, 'Pause').click();
  await expect(ada.getByRole('heading', { name: 'Paused' })).toBeVisible();
  const seconds = async () => Number(await ada.getByRole('timer').textContent());
  const before = await seconds();

  await button(tv, 'Resume').click();
  await button(tv, 'Add 15 seconds').click();
  await expect.poll(seconds).toBeGreaterThan(before);

  await button(ada, /^Charge/).click();
  await says(tv, 'Waiting for Ben');
  await button(tv, 'Move on').click();
  await says(ada, 'Ben ran out of time. Ada charges while Ben guards.');
});

test('every screen of a duel fits', async ({ party }) => {
  const rounds = [
    'charge charge',
    'blast guard',
    'charge charge',
    'blast blast',
    'charge blast',
    'charge charge',
    'charge guard',
    'overcharge guard',
    'charge blast',
    'blast charge',
    'charge guard',
    'blast charge',
  ];
  const seen = await tour(party, {
    game: 'duel',
    seats: 2,
    settings: { overcharge: 'optional' },
    moment(view) {
      if (view.phase === 'choose') return view.locked[0] ? 'locked' : 'choose';
      const moves = view.plays.map(({ move }) => move).join('-');
      return moves === 'charge-guard' || moves === 'blast-charge' ? null : moves;
    },
    async step({ host, players }) {
      const { view } = host.table.match;
      if (view.phase !== 'choose') return host.attempt({ type: 'next', turn: host.table.turn });
      const seat = view.locked.indexOf(false);
      return players[seat].act({ type: 'lock', move: rounds[view.round - 1].split(' ')[seat] });
    },
  });
  expect([...seen]).toEqual(
    expect.arrayContaining(['choose', 'locked', 'overcharge-guard', 'curtain']),
  );
});
