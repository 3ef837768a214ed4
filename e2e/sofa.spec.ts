// The lobby of a table as the page opens it: the vote, the corks, and the controls on a phone.
import { inspect } from './support/inspect.ts';
import { hears, press, tabTo } from './support/keyboard.ts';
import {
  button,
  choose,
  expect,
  flip,
  inSettings,
  posterOf,
  says,
  seatOf,
  test,
} from './support/party.ts';
import { gather } from './support/tour.ts';

const fromTheSofa = true;

function ballotOf(phone) {
  return phone.getByRole('group', { name: 'Vote for the next game' });
}

async function vote(phone, game) {
  const radio = ballotOf(phone).getByRole('radio', { name: game });
  await radio.click();
  await expect(radio).toBeChecked();
}

test('phones vote, and the first of them fills the seats and starts, with the laptop untouched', async ({
  party,
}) => {
  const tv = await party.host({ fromTheSofa });
  await says(tv, 'The first phone to join gets the controls.');
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await says(tv, 'The controls are on Ada’s phone.');
  await says(ben, 'Ada starts the game when everyone is in.');
  await expect(button(ben, /^(Start|Party)/)).toHaveCount(0);
  await expect(tv.locator('main').locator('input, select, form')).toHaveCount(0);
  await expect(ballotOf(ben).locator('label')).toHaveText([
    /^Duel.*2–64 players · \d+ min/,
    /^Space Cowboys.*2–8 players · \d+ min/,
    /^The Heist.*Needs 1 more player/,
    /^Diplomatic Deathmatch.*Needs 2 more players/,
    /^Jiāngjú.*Needs 1 more player/,
  ]);

  await vote(ben, 'Diplomatic Deathmatch');
  await vote(ada, 'Diplomatic Deathmatch');
  const poster = posterOf(tv, 'Diplomatic Deathmatch');
  await expect(poster).toHaveAttribute('aria-current', 'true');
  await expect(poster.getByRole('img', { name: 'Votes: Ada and Ben' })).toBeVisible();

  await button(ada, 'Add 2 bots').click();
  await says(tv, '4 players');
  await button(ada, 'Start Diplomatic Deathmatch').click();
  await expect(tv.getByRole('heading', { name: 'Diplomatic Deathmatch' })).toBeVisible();
});

test('one tap aims and the next pops a cork, which the big screen and its target both show', async ({
  party,
}) => {
  const tv = await party.host({ fromTheSofa });
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await expect(seatOf(tv, 'Ben').locator('.puppet')).toHaveAttribute('data-pose', 'standing');
  // Each moment of a cork passes by itself, so here the big screen's clock moves only when told to.
  await tv.clock.install();
  await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 60_000);

  await button(ada, 'Aim at Ben').click();
  await expect(seatOf(tv, 'Ada')).toHaveAttribute('data-armed', 'true');
  await expect(seatOf(tv, 'Ben').locator('.puppet')).toHaveAttribute('data-pose', 'handsUp');

  await button(ada, 'Pop a cork at Ben').click();
  await hears(tv, 'Ada pops a cork at Ben.');
  await hears(ben, 'Ada got you with a cork!');
  await tv.clock.runFor(500);
  await expect(seatOf(tv, 'Ben').locator('.puppet')).toHaveAttribute('data-pose', 'struck');
  expect(await ada.evaluate(() => spoken.join())).not.toContain('got you');

  await tv.clock.runFor(10_000);
  await expect(seatOf(tv, 'Ada')).toHaveAttribute('data-armed', 'false');
  await expect(seatOf(tv, 'Ben').locator('.puppet')).toHaveAttribute('data-pose', 'standing');
});

test('the big screen’s buttons fade when it is left alone, and a mouse or a key brings them back', async ({
  party,
}) => {
  const tv = await party.host({ fromTheSofa });
  await tv.clock.install();
  await tv.reload();
  const settings = button(tv, 'Settings');
  await settings.waitFor();
  await tv.clock.pauseAt((await tv.evaluate(() => Date.now())) + 60_000);
  await tv.mouse.move(10, 10);
  for (const stir of [() => tv.mouse.move(20, 20), () => tv.keyboard.press('Shift')]) {
    await tv.clock.runFor(6_000);
    await expect(settings).toHaveCSS('opacity', '0');
    await stir();
    await expect(settings).toHaveCSS('opacity', '1');
  }

  await tabTo(settings);
  await tv.clock.runFor(6_000);
  await expect(tv.locator('.stage-bar')).toHaveAttribute('data-idle', 'true');
  await expect(settings).toHaveCSS('opacity', '1');
});

test('a preset is chosen until a setting is changed by hand', async ({ party }) => {
  const tv = await party.host({ fromTheSofa });
  await button(tv, 'Settings').click();
  const chosen = tv.getByRole('group', { name: 'Rules', exact: true }).locator(':checked');
  const tiebreak = tv
    .getByRole('group', { name: 'Party rules' })
    .getByRole('group', { name: 'Tiebreak' });
  await expect(chosen).toHaveAccessibleName(/^Party/);
  await expect(tiebreak.getByRole('radio', { name: 'On' })).toBeChecked();

  await choose(tv, 'Hits to win', '5');
  await expect(chosen).toHaveCount(0);
  await choose(tv, 'Rules', 'By the book');
  await expect(tiebreak.getByRole('radio', { name: 'Off' })).toBeChecked();
  await choose(tv, 'Hits to win', '5');
  await expect(chosen).toHaveCount(0);
});

test('family mode is one switch, and the vote and the shared controls can be turned off', async ({
  party,
}) => {
  const tv = await party.host({ fromTheSofa });
  const ada = await party.join('Ada');
  await party.extra('Ben');
  await flip(ada, 'Family mode');
  await expect(posterOf(tv, 'Diplomatic Splashmatch')).toBeVisible();
  await inSettings(tv, async (sheet) => {
    const family = sheet.getByRole('checkbox', { name: 'Family mode' });
    await expect(family).toBeChecked();
    await expect(family).toHaveAccessibleDescription(/English only/);
    await choose(tv, 'Word filter', 'Off');
    await expect(family).not.toBeChecked();
  });

  await button(ada, 'Menu').click();
  await expect(button(ada, 'Remove: Ben')).toBeVisible();
  await expect(button(ada, /^(Make host|Share controls)/)).toHaveCount(0);
  await button(ada, 'Close').click();

  await flip(tv, 'Phones vote for the next game');
  await expect(ballotOf(ada)).toHaveCount(0);
  await expect(tv.getByRole('heading', { name: 'Next game' })).toBeVisible();
  await expect(button(ada, 'Start Duel')).toBeVisible();
  await flip(tv, 'Share the controls with the first phone');
  await expect(button(ada, 'Start Duel')).toHaveCount(0);
});

test('by keyboard: someone alone starts a party, and gets bots enough for every game', async ({
  party,
}) => {
  party.keyboardOnly = true;
  const tv = await party.host({ fromTheSofa });
  const ada = await party.join('Ada');
  const host = await party.twinOf(tv, 'host');
  const told = new Promise((tell) => host.room.onMessage('party', tell));
  await press(ada, 'Party');
  await expect(ada.getByRole('dialog')).toContainText('3 bots will join');
  await inspect(ada, 'phone', 'party-length');
  await press(ada, '30 minutes');
  expect(await told).toMatchObject({ minutes: 30, number: 1 });
  await expect.poll(() => host.table.players.length).toBe(4);
});

test('an empty lobby fits', async ({ party }) => {
  party.hasAddress = true;
  await inspect(await party.host({ fromTheSofa }), 'tv', 'sofa-0');
});

for (const seats of [8, 16]) {
  test(`the vote and the settings fit with ${seats} players`, async ({ party }) => {
    const { tv, phone, players } = await gather(party, { game: 'duel', seats, fromTheSofa });
    for (const [seat, player] of players.entries()) {
      await player.send({ type: 'vote', game: seat % 4 === 3 ? 'cowboys' : 'diplomats' });
    }
    for (const [page, kind] of [
      [tv, 'tv'],
      [phone, 'phone'],
    ]) {
      await expect(page.getByRole('img', { name: /^Votes: / })).toHaveCount(2);
      await inspect(page, kind, `sofa-${seats}`);
      if (seats === 16) await inSettings(page, () => inspectSheet(page, kind));
    }
  });
}

async function inspectSheet(page, kind) {
  await expect(page.getByRole('heading', { name: 'Party rules' })).toBeVisible();
  await inspect(page, kind, 'settings');
}
