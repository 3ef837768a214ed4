import { arrowTo, ask, hears, listenTo, press, strike } from './support/keyboard.ts';
import { button, expect, says, standings, test } from './support/party.ts';
import { tour } from './support/tour.ts';

async function round(tv, number, ...moves) {
  await expect(tv.getByText(`Round ${number}`, { exact: true })).toBeVisible();
  // At this table an overcharge is what a blast becomes.
  const keys = { Charge: 'C', Guard: 'G', Blast: 'B', Overcharge: 'B' };
  for (const [phone, move] of moves) await strike(phone, keys[move], new RegExp(`^${move}`));
}

test('by keyboard: a duel to three hits, and then a rematch', { tag: '@quick' }, async ({
  party,
}) => {
  party.keyboardOnly = true;
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await arrowTo(tv, 'Pace', 'Untimed');
  await press(tv, 'Start Duel');

  await says(tv, 'Charge, guard or blast?');
  for (const phone of [ada, ben]) await hears(phone, 'Choose your move');
  await ask(ada, 'b', 'A blast needs energy. Charge first.');

  await strike(ada, 'C', /^Charge/);
  await hears(ben, 'Ada has locked a move.');
  await hears(tv, 'Waiting for Ben');
  await ada.reload();
  await expect(button(ada, 'Your move')).not.toContainText('Charge');
  expect(await listenTo(ada, 'Your move')).toContain('Charge');
  await round(tv, 1, [ben, 'Charge']);

  await round(tv, 2, [ada, 'Blast'], [ben, 'Charge']);
  for (const page of [tv, ada]) await hears(page, 'Ada hits Ben, who was charging.');
  await ask(ada, 'w', 'Ben is aiming at you, with 2 energy. You have 0.');
  await round(tv, 3, [ada, 'Guard'], [ben, 'Blast']);
  await hears(ada, 'Ben fires, but Ada’s guard stops it.');
  await round(tv, 4, [ada, 'Charge'], [ben, 'Blast']);
  await round(tv, 5, [ada, 'Blast'], [ben, 'Charge']);
  for (const number of [6, 7, 8]) await round(tv, number, [ada, 'Charge'], [ben, 'Guard']);
  await round(tv, 9, [ada, 'Overcharge'], [ben, 'Guard']);
  await hears(ben, 'Ada’s overcharge goes through Ben’s guard.');

  await hears(tv, 'Ada wins');
  await hears(tv, 'Ada landed 3 hits in 9 rounds, against 1.');
  await hears(ada, 'You win');
  await expect(standings(ben)).toHaveText(['Ada 3 hits', 'Ben 1 hit']);

  await press(tv, 'Rematch');
  await hears(ben, 'Choose your move');
  await expect(
    ben.getByRole('region', { name: 'Ada' }).getByRole('img', { name: '0 hits' }),
  ).toBeVisible();
});

test('the narrator pauses, adds time, and moves on past a silent player', async ({ party }) => {
  const tv = await party.host();
  const [ada] = await party.joinAll('Ada', 'Ben');
  const host = await party.twinOf(tv, 'host');
  await host.sendNow({ type: 'start' });
  // The round then outlasts the test.
  for (let times = 0; times < 12; times++) await host.sendNow({ type: 'addTime' });
  const { endsAt } = host.table.match.countdown;

  await button(tv, 'Add 15 seconds').click();
  await expect.poll(() => host.table.match.countdown.endsAt).toBe(endsAt + 15_000);
  await button(tv, 'Pause').click();
  await expect(ada.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await host.catchUp();
  const seconds = Math.ceil((endsAt + 15_000 - host.table.match.clock.pausedAt) / 1_000);
  await expect(ada.getByRole('timer')).toHaveAccessibleName(`${seconds} seconds left`);
  await button(tv, 'Resume').click();

  await button(ada, /^Charge/).click();
  await says(tv, 'Waiting for Ben');
  await button(tv, 'Move on').click();
  await hears(ada, 'Ben ran out of time. Ada charges while Ben guards.');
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
