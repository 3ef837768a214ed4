import { randomStream, seedFrom } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, choose, confirm, expect, test } from './support/party.ts';
import { wander } from './support/tour.ts';

const MOST_STEPS = 3_000;

async function tallyOn(page) {
  const rows = await page.getByRole('table').locator('tbody tr').all();
  const read = async (row) => {
    const [wins, played] = await row.getByRole('cell').allTextContents();
    return [await row.locator('bdi').textContent(), { wins: Number(wins), played: Number(played) }];
  };
  return Object.fromEntries(await Promise.all(rows.map(read)));
}

test('an evening of eight keeps its tally through a knockout, a latecomer, a leaver and a restart', async ({
  party,
}) => {
  const server = await fixDeals(party);
  const tv = await party.host();
  const phone = await party.join('Maximilianus');
  const table = {
    host: await party.twinOf(tv, 'host'),
    players: [await party.twinOf(phone, 'seat')],
    random: randomStream(seedFrom('evening')),
  };
  for (const name of ['WWWWWWWWWWWW', '<b>Cy</b>', 'عبد الرحمن', 'Eve', 'Flo', 'Gus', 'Hal']) {
    table.players.push(await party.extra(name));
  }
  await table.host.send({ type: 'setTempo', narrator: 'human', pace: 'relaxed' });

  /** The test's own count, from who sat and who won. */
  const expected = {};
  async function start(game, settings) {
    await choose(tv, 'Game', new RegExp(`^${game}`));
    for (const [name, value] of Object.entries(settings)) {
      await table.host.send({ type: 'setSetting', name, value });
    }
    await button(tv, `Start ${game}`).click();
    await expect(button(tv, 'Pause')).toBeVisible();
    await table.host.catchUp();
    return table.host.table.match.seats.map(({ name }) => name);
  }
  async function finish() {
    for (let steps = 0; steps < MOST_STEPS && !table.host.table.match.winners; steps++) {
      await wander(table);
    }
    const { seats, winners } = table.host.table.match;
    for (const [seat, { name }] of seats.entries()) {
      const { wins = 0, played = 0 } = expected[name] ?? {};
      expected[name] = { wins: wins + Number(winners.includes(seat)), played: played + 1 };
    }
    await expect(phone.getByRole('link', { name: 'Replay' })).toBeVisible();
    return winners;
  }

  expect(await start('Duel', { format: 'knockout', target: 1 })).toHaveLength(8);
  expect(await finish()).toHaveLength(1);
  await button(tv, 'Another game').click();

  // The server dies in the middle of the second game, and somebody arrives before it ends.
  expect(await start('The Heist', {})).toHaveLength(8);
  for (let steps = 0; steps < 10; steps++) await wander(table);
  await server.kill();
  await server.start();
  table.host = await party.connect(table.host.credentials);
  for (const [index, { credentials }] of table.players.entries()) {
    table.players[index] = await party.connect(credentials);
  }
  await table.host.send({ type: 'resume' });
  const latecomer = await party.extra('Ida');
  await finish();
  await inspect(tv, 'tv', 'evening-curtain');
  await inspect(phone, 'phone', 'evening-curtain');
  await table.players.pop().send({ type: 'leave' });
  table.players.push(latecomer);
  await button(tv, 'Another game').click();

  // Four seats for eight people: two matches give everyone a turn.
  const first = await start('Diplomatic Deathmatch', { rounds: 1 });
  await finish();
  await button(tv, 'Next match').click();
  await expect(button(tv, 'Pause')).toBeVisible();
  await table.host.catchUp();
  const second = table.host.table.match.seats.map(({ name }) => name);
  expect(new Set([...first, ...second]).size).toBe(8);
  await expect(phone.getByRole('region', { name: 'Predictions' })).toBeVisible();
  await finish();

  expect([expected.Hal.played, expected.Ida.played, expected.Eve.played]).toEqual([2, 1, 3]);
  for (const [page, kind] of [
    [phone, 'phone'],
    [tv, 'tv'],
  ]) {
    await button(page, 'Tonight').click();
    await expect.poll(() => tallyOn(page)).toEqual(expected);
    await expect(page.getByRole('link', { name: /^Replay: / })).toHaveCount(4);
    await inspect(page, kind, 'tally');
  }
  await button(tv, 'End the evening with awards').click();

  const mostWins = Math.max(...Object.values(expected).map(({ wins }) => wins));
  const champions = Object.keys(expected).filter((name) => expected[name].wins === mostWins);
  for (const [page, kind] of [
    [phone, 'phone'],
    [tv, 'tv'],
  ]) {
    const named = page.locator('[data-award=champion] bdi');
    await expect
      .poll(async () => (await named.allTextContents()).toSorted())
      .toEqual(champions.toSorted());
    await inspect(page, kind, 'awards');
  }
  await confirm(tv, 'New evening', 'Wipe the tally?');
  await expect(button(tv, /^Start /)).toBeVisible();
  await expect(button(tv, 'Tonight')).toHaveCount(0);
});
