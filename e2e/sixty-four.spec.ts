import { randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, flip, inSettings, posterOf, says, seatOf, test } from './support/party.ts';
import { gather, longNames } from './support/tour.ts';

const SEATS = 64;
const MOST_STEPS = 500;
const plainNames = ['Ada', 'José', 'Femi', '王小明', 'Margaret', 'Gus', 'Priyanka', 'Hana'];
const names = [
  ...longNames,
  ...Array.from({ length: 48 }, (_, index) => `${plainNames[index % plainNames.length]} ${index}`),
];

function crowdAt(party, seats = SEATS) {
  return gather(party, { game: 'duel', seats, names, fromTheSofa: true });
}

const onPhone = (phone, name) => inspect(phone, 'phone', `sixty-four-${name}`, { narrow: true });
const onTv = (tv, name) => inspect(tv, 'tv', `sixty-four-${name}`, { brief: true });

test('a lobby of 64 shows every name, and anyone in it can be found', async ({ party }) => {
  const { tv, phone, players } = await crowdAt(party);
  for (const [seat, player] of players.entries())
    await player.send({ type: 'vote', game: seat % 3 ? 'heist' : 'cowboys' });
  await expect(tv.getByRole('img', { name: /^Votes: .* and \d+ more$/ })).toHaveCount(2);
  await expect(tv.getByRole('list', { name: 'The table' }).getByRole('listitem')).toHaveCount(
    SEATS,
  );
  await expect(posterOf(tv, 'Space Cowboys')).toContainText('In 8 heats');
  await says(phone, 'Everyone plays, in 5 heats.');
  await onTv(tv, 'lobby');
  await onPhone(phone, 'lobby');

  await phone.getByLabel('Find a player').fill('bartholoma');
  await button(phone, 'Aim at Bartholomäus').click();
  await button(phone, 'Pop a cork at Bartholomäus').click();
  await expect(tv.getByRole('log', { name: 'Corks' })).toContainText('at Bartholomäus');

  // The first phone has the controls.
  await inSettings(phone, async (sheet) => {
    await sheet.getByLabel('Find a player').first().fill('sche');
    await expect(sheet.getByRole('list', { name: 'Players' }).getByRole('listitem')).toHaveCount(1);
    await button(sheet, 'Sit out: Scheherazade').click();
    await onPhone(phone, 'players');
  });
  await expect(seatOf(tv, 'Scheherazade')).toContainText('Sitting out');

  await flip(phone, 'Play in heats');
  await expect(posterOf(tv, 'Space Cowboys')).toContainText('55 will wait a turn');
});

test('a host lets in thirty who knock at once', async ({ party }) => {
  const { tv, host } = await crowdAt(party, 2);
  await host.send({ type: 'setApproval', required: true });
  for (const name of names.slice(2, 32)) await party.extra(name);
  await button(tv, 'Show all 30').click();
  await button(tv, 'Let them all in').click();
  await expect(tv.getByRole('list', { name: 'The table' }).getByRole('listitem')).toHaveCount(32);
});

/** Everyone who can makes a random move, and the host makes each call. */
async function playOut({ host, players }) {
  const random = randomStream(seedFrom('sixty-four'));
  await host.sendNow({ type: 'start' });
  for (let steps = 0; steps < MOST_STEPS && !host.table.match.winners; steps++) {
    await Promise.all(players.map((player) => player.catchUp()));
    const { turn } = host.table;
    const able = players.filter(({ choices }) => choices.length > 0);
    await Promise.all(
      able.map((player) =>
        player.attempt({ type: 'act', turn, action: random.pick(player.choices) }),
      ),
    );
    await host.attempt({ type: 'next', turn });
  }
  expect(host.table.match.winners).not.toBeNull();
}

test('a party of 64 fits its result, standings, awards and tally', async ({ party }) => {
  await fixDeals(party);
  const table = await crowdAt(party);
  const { tv, phone, host } = table;
  const look = async (role, name, shot) => {
    for (const page of [tv, phone]) await expect(page.getByRole(role, { name })).toBeVisible();
    await onTv(tv, shot);
    await onPhone(phone, shot);
  };
  await host.send({ type: 'startParty', minutes: 15 });
  await host.send({ type: 'pause' });
  await table.players[0].send({ type: 'vote', game: 'duel' });
  // Nobody looks at the match, and drawing it at this speed is most of the cost.
  for (const page of [tv, phone]) await page.goto('about:blank');
  await playOut(table);
  await host.send({ type: 'pause' });
  for (const page of [tv, phone]) await page.goBack();
  await look('list', 'Final standings', 'result');
  await host.sendNow({ type: 'endMatch' });
  await look('list', 'Party standings', 'standings');
  const standings = phone.getByRole('list', { name: 'Party standings' });
  await expect(standings.locator('[aria-current=true]')).toHaveText(/^\d+ Maximilianus/);
  await expect(standings).toContainText(/and 5[89] more/);
  await host.send({ type: 'closeEvening', closed: true });
  await look('heading', 'Tonight’s awards', 'awards');
  for (const page of [tv, phone]) await button(page, 'Tonight').click();
  await look('table', 'The evening’s tally', 'tally');
});
