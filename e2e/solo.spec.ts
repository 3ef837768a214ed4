import { gameIds, games, presetSettings } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { hears } from './support/keyboard.ts';
import { fixDeals } from './support/own-server.ts';
import {
  button,
  choose,
  confirm,
  expect,
  PHONE,
  says,
  seatOf,
  standings,
  TV,
  test,
} from './support/party.ts';
import { tapToTheEnd } from './support/tapping.ts';

async function visit(party, viewport, link) {
  await fixDeals(party);
  party.newcomers = true;
  const page = await party.device(viewport);
  await page.goto('./');
  await page.getByRole('link', { name: link }).click();
  await expect(page.getByRole('region', { name: 'How to play' })).toBeVisible();
  party.code = new URL(page.url()).pathname.slice(1);
  // The lesson holds the clock until now, and from here on the match waits for the visitor.
  const host = await party.twinOf(page, 'host');
  await host.send({ type: 'setTempo', pace: 'untimed' });
  return page;
}

async function playOut(party, page) {
  const host = await party.twinOf(page, 'host');
  await host.send({ type: 'setTempo', pace: 'quick' });
  return tapToTheEnd(host, [page]);
}

test('two taps from the home page make a first move; a coach and an invitation follow the duel', async ({
  party,
}) => {
  const page = await visit(party, PHONE, 'Duel a bot');
  await button(page, /^Charge/).click();
  await expect(page.getByRole('region', { name: 'Stranger' })).toContainText('1 energy');
  await expect(page.getByRole('region', { name: 'Rusty' })).toContainText('Bot');

  await playOut(party, page);
  await inspect(page, 'phone', 'solo-curtain');
  await button(page, 'Ask the coach').click();
  await expect(
    page.getByRole('img', {
      name: /^Your chance of winning at the start.*: 50%, .* (0|50|100)%\.$/,
    }),
  ).toBeVisible();
  await inspect(page, 'phone', 'solo-coach');
  await button(page, 'Close').click();

  await button(page, 'Invite friends').click();
  const question = page.getByRole('dialog', { name: 'What should your friends call you?' });
  await question.getByLabel('Your name').fill('Ada');
  await inspect(page, 'phone', 'solo-name');
  await button(question, 'Change').click();
  await expect(question).toBeHidden();
  await says(page, '1 player');
  party.newcomers = false;
  const ben = await party.join('Ben');
  await button(page, 'Start Duel').click();
  await expect(ben.getByRole('region', { name: 'Ada' })).toBeVisible();
});

const soloSeats = {
  Duel: 2,
  'The Heist': 5,
  'Space Cowboys': 5,
  'Diplomatic Deathmatch': 4,
  Jiāngjú: 5,
};

test('a lone visitor is in any game in two taps, with bots and the party rules', async ({
  party,
}) => {
  party.newcomers = true;
  for (const [title, seats] of Object.entries(soloSeats)) {
    const page = await party.device(PHONE);
    await page.goto('./');
    await page.getByRole('link', { name: new RegExp(`^${title}.*players`) }).click();
    await button(page, 'Skip').click();
    await expect(page.getByRole('region', { name: 'How to play' })).toBeHidden();

    party.code = new URL(page.url()).pathname.slice(1);
    const host = await party.twinOf(page, 'host');
    await expect.poll(() => host.table.match.clock).toHaveProperty('origin');
    const { game, settings, match, players } = host.table;
    expect(game).toBe(gameIds[Object.keys(soloSeats).indexOf(title)]);
    expect(match.seats).toHaveLength(seats);
    expect(players.filter(({ bot }) => bot !== null)).toHaveLength(seats - 1);
    expect(settings).toEqual(presetSettings(games[game], 'party', seats));
    await page.close();
  }
});

/** A tap that each game is sure to offer at its start, and what shows that the server took it. */
const firstMoves = {
  async 'The Heist'(page) {
    await confirm(page, 'Flee', 'Sure? Flee');
    await hears(page, 'Stranger flees.');
  },
  async 'Space Cowboys'(page) {
    await button(page, 'Aim at Rusty').click();
    await expect(seatOf(page, 'Stranger')).toContainText(/Aimed|Aiming at Rusty/);
  },
  async 'Diplomatic Deathmatch'(page) {
    await button(page, 'Grab a gun').click();
    await hears(page, 'Stranger reaches for a gun.');
  },
  async Jiāngjú(page) {
    await button(page, 'Aim at Dot').click();
    await button(page, 'Lock in').click();
    await expect(seatOf(page, 'Stranger')).toContainText('Aiming at Dot');
  },
};

for (const [title, firstMove] of Object.entries(firstMoves)) {
  test(`a visitor reads the lesson of ${title}, gets a hint, and finishes a match with bots`, async ({
    party,
  }) => {
    const page = await visit(party, PHONE, new RegExp(`^${title}`));
    await inspect(page, 'phone', `lesson-${title}`);
    for (const label of ['Next', 'Next', 'Next', 'Got it'])
      await button(page.getByRole('region', { name: 'How to play' }), label).click();
    await expect(page.getByRole('note')).toBeVisible();
    await expect(seatOf(page, 'Rusty')).toContainText('Bot');

    await firstMove(page);
    const { seats, winners } = await playOut(party, page);
    await expect(standings(page)).toHaveCount(soloSeats[title]);
    const others = winners.length === 1 ? `${seats[winners[0]].name} wins` : /, | and |[45] share/;
    const ending = winners.length === 0 ? 'Nobody wins' : winners.includes(0) ? /^You / : others;
    await expect(page.getByRole('heading', { name: ending, level: 2 })).toBeVisible();
  });
}

test('on a wide screen the stage stands beside the phone, and a hint gives way once it is used', async ({
  party,
}) => {
  const page = await visit(party, TV, /^The Heist/);
  await button(page, 'Skip').click();
  await expect(page.getByRole('note')).toContainText('With a low card');
  await expect(page.getByText('The pot', { exact: true })).toHaveCount(2);
  await inspect(page, 'tv', 'solo-wide', { axe: false });
  await page
    .getByRole('button', { name: /^Aim at/, disabled: false })
    .first()
    .click();
  await expect(page.getByRole('note')).toContainText('the bang comes sooner');

  await page.reload();
  await expect(page.getByRole('heading', { name: 'Stranger' })).toBeVisible();
});

test('a table waits for its newcomers, and the host adds bots and gives one an empty seat', async ({
  party,
}) => {
  party.newcomers = true;
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await choose(tv, 'Game', 'The Heist');
  await choose(tv, 'Narrator', 'The host');
  await button(tv, 'Settings').click();
  await button(tv, /^Hard/).click();
  await button(tv, /^Easy/).click();
  await expect(tv.getByRole('list', { name: 'Players' }).getByRole('listitem')).toContainText([
    'Ada',
    'Ben',
    /Rusty Bot\s+Hard/,
    /Dot Bot\s+Easy/,
  ]);
  await inspect(tv, 'tv', 'add-bot');
  await button(tv, 'Close').click();
  await button(tv, 'Start The Heist').click();

  await button(ada, 'Skip').click();
  await says(tv, 'Waiting for Ben');
  await expect(tv.getByRole('figure')).toHaveCount(4);
  await inspect(tv, 'tv', 'lesson-stage');
  await button(tv, 'Start now').click();
  await says(ben, 'Tap someone to aim');

  await button(ben, 'Menu').click();
  await confirm(ben, 'Leave the table', 'Tap again to leave');
  await button(tv, 'Menu').click();
  await button(tv, 'Give Ben’s seat to a bot').click();
  await expect(seatOf(ada, 'Sprocket')).toContainText('Bot');
  await expect(ada.getByRole('log', { name: 'Commentary' })).toContainText('Sprocket');
});
