import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, standings, test } from './support/party.ts';
import { gather } from './support/tour.ts';

const MOST_STEPS = 300;

/** Starts a match that waits for the test, with the phone in the first seat. */
async function start(party, options) {
  await fixDeals(party);
  const table = await gather(party, options);
  await table.host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await table.host.sendNow({ type: 'start' });
  return table;
}

/** Moves the match on until `reached`. A beat may end by itself, and then `next` is refused. */
async function playUntil({ host }, reached, move = () => {}) {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    await host.catchUp();
    const { turn, match } = host.table;
    if (reached(match.view, match)) return match.view;
    await move(match.view);
    await host.attempt({ type: 'next', turn });
  }
  throw new Error('the match never got there');
}

function predictions(phone) {
  return phone.getByRole('region', { name: 'Predictions' });
}

test('a fallen cowboy keeps the reason beside their predictions, and the result says who shot whom', async ({
  party,
}) => {
  const table = await start(party, { game: 'cowboys', seats: 8 });
  const { phone, host, players } = table;
  async function gangUp({ phase, round }) {
    if (phase.name !== 'aim' || round > 1) return;
    for (const player of players.slice(1)) await player.act({ type: 'aim', target: 0 });
  }
  // A pile-on is counted, since its names would not fit.
  const culprits = (seats) => (seats.length > 2 ? [`${seats.length} cowboys`] : namesOf(seats));
  const namesOf = (seats) => seats.map((seat) => host.table.match.seats[seat].name);

  const { cowboys } = await playUntil(
    table,
    ({ phase, round }) => round === 2 && phase.name === 'aim',
    gangUp,
  );
  await expect(predictions(phone)).toBeVisible();
  for (const name of culprits(cowboys[0].downfall.by))
    await expect(phone.locator('.phone-controls').getByText('You are out')).toContainText(name);
  await inspect(phone, 'phone', 'out-cowboy');

  await playUntil(table, ({ phase }) => phase.name === 'volley');
  await expect(phone.getByRole('list', { name: 'The shots' })).toBeVisible();
  await inspect(phone, 'phone', 'out-cowboy-volley', { axe: false });

  const end = await playUntil(table, (_view, { winners }) => winners);
  for (const [seat, { downfall }] of end.cowboys.entries()) {
    const row = standings(phone).filter({
      has: phone.getByText(...namesOf([seat]), { exact: true }),
    });
    for (const name of culprits(downfall?.by ?? [])) await expect(row).toContainText(name);
  }
  await inspect(phone, 'phone', 'out-cowboys-result');
});

test('a dead diplomat keeps their goal beside their predictions', async ({ party }) => {
  const table = await start(party, { game: 'diplomats', seats: 4, settings: { deck: 'one-each' } });
  const { phone, players } = table;
  const killer = players[1];
  await playUntil(table, ({ phase }) => phase.name === 'table');
  await killer.act({ type: 'grab' });
  await expect
    .poll(() => killer.choices.some(({ type }) => type === 'shoot'), { intervals: [100] })
    .toBe(true);
  await killer.act({ type: 'shoot', target: 0 });

  await expect(predictions(phone)).toBeVisible();
  await expect(phone.getByText(new RegExp(`^${players[0].mine.nation}: `, 'i'))).toBeVisible();
  await expect(button(phone, 'All goals')).toBeVisible();
  await inspect(phone, 'phone', 'out-diplomat');
});

test('a robber who has fled can still look at their card', async ({ party }) => {
  const table = await start(party, { game: 'heist', seats: 12 });
  await playUntil(table, ({ phase }) => phase.name === 'talk');
  await table.players[0].act({ type: 'flee' });
  await expect(predictions(table.phone)).toBeVisible();
  await expect(button(table.phone, 'Your card')).toBeVisible();
  await inspect(table.phone, 'phone', 'out-robber');
});
