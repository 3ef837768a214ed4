import { inspect } from './support/inspect.ts';
import {
  button,
  choose,
  expect,
  giveName,
  inSettings,
  PHONE,
  posterOf,
  says,
  TV,
  test,
} from './support/party.ts';
import { gather, tableSizes } from './support/tour.ts';

test('a code is taken in lower case, with spaces, or as a whole link', async ({ party }) => {
  await party.host();
  const phone = await party.device(PHONE);
  for (const typed of [
    [...party.code.toLowerCase()].join(' '),
    `${party.baseURL}${party.code}?from=chat`,
  ]) {
    await phone.goto('./');
    await phone.getByLabel('Table code').fill(typed);
    await button(phone, 'Join').click();
    await expect(phone.getByRole('heading', { name: `Table ${party.code}` })).toBeVisible();
  }
});

test('a wrong code is told apart from a mistyped one', async ({ party }) => {
  const phone = await party.device(PHONE);
  await phone.goto('./');
  for (const [typed, reason] of [
    ['12', 'A code is four to six letters.'],
    ['AAAA', 'No table has that code.'],
  ]) {
    await phone.getByLabel('Table code').fill(typed);
    await button(phone, 'Join').click();
    await expect(phone.getByRole('alert')).toContainText(reason);
  }
  await phone.goto('AAAA');
  await expect(phone.getByRole('heading', { name: 'No table called AAAA' })).toBeVisible();
});

test('a taken or blank name is asked for again', async ({ party }) => {
  const tv = await party.host();
  await party.extra('Mary Ann');
  const phone = await party.device(PHONE);
  await phone.goto(party.code);
  await giveName(phone, ' mary  ANN');
  await expect(phone.getByRole('alert')).toHaveText('Someone here has that name. Choose another.');
  await giveName(phone, '\u200b ');
  await expect(phone.getByRole('alert')).toHaveText('Type a name that others can see.');
  await giveName(phone, 'Mary');
  await says(tv, '2 players');
});

test('a name’s limit shows while it is typed, counted in whole characters', async ({ party }) => {
  await party.host();
  const phone = await party.device(PHONE);
  await phone.goto(party.code);
  const field = phone.getByLabel('Your name');
  await field.fill('Zoe\u0308 👨‍👩‍👧‍👦');
  await expect(field).toHaveAccessibleDescription('5 of 12');
  await field.fill('Alexandria Stone');
  await expect(field).toHaveAccessibleDescription(/^16 of 12 .* yours will be “Alexandria S”/);
  await expect(field).toHaveValue('Alexandria Stone');
  await inspect(phone, 'phone', 'long-name');
  await button(phone, 'Take a seat').click();
  await expect(phone.getByRole('heading', { name: 'Alexandria S', exact: true })).toBeVisible();
});

test('a game that does not fit says why, and someone can sit out for it', async ({ party }) => {
  const tv = await party.host();
  await party.extra('Ada');
  await party.extra('Ben');
  await expect(posterOf(tv, 'The Heist')).toHaveText(/3–13 players.*Needs 1 more player/);
  const cy = await party.join('Cy');
  await says(tv, 'Up next: Ada and Ben. Or choose Knockout, and all play.');
  await expect(posterOf(tv, 'Duel')).toContainText('1 will wait a turn');
  await expect(posterOf(tv, 'Duel')).toHaveAttribute('aria-current', 'true');

  await button(tv, 'Menu').click();
  await button(tv, 'Sit out: Cy').click();
  await button(tv, 'Close').click();
  await button(tv, 'Start Duel').click();
  await expect(cy.getByText('You are watching, and sitting this one out.')).toBeVisible();
});

test('the host swaps seats, and guests see the settings but cannot change them', async ({
  party,
}) => {
  const tv = await party.host();
  const ada = await party.join('Ada');
  await party.extra('Ben');
  await party.extra('Cy');
  await button(tv, 'Settings').click();
  await button(tv, 'Move Ada').click();
  await button(tv, 'Move Cy').click();
  await expect(ada.getByRole('list', { name: 'The table' }).getByRole('listitem')).toHaveText([
    /Cy/,
    /Ben/,
    /Ada/,
  ]);

  await expect(tv.getByRole('radio', { name: '3 default' })).toBeChecked();
  await choose(tv, 'Hits to win', '1');
  await button(ada, 'Settings').click();
  const setting = ada.getByRole('group', { name: 'Hits to win' });
  await expect(setting).toHaveAccessibleDescription('Sudden death: the first hit takes it.');
  await expect(setting.getByRole('radio', { name: '5' })).toBeDisabled();
});

test('the home page, the rules and the name form fit', async ({ party }) => {
  await party.host();
  for (const [kind, size] of [
    ['tv', TV],
    ['phone', PHONE],
  ]) {
    const page = await party.device(size);
    for (const [path, name] of [
      ['./', 'home'],
      ['rules/heist', 'rules'],
      [party.code, 'join'],
    ]) {
      await page.goto(path);
      await expect(page.getByRole('button').first()).toBeVisible();
      await inspect(page, kind, name, { brief: kind === 'tv' });
    }
  }
});

for (const seats of [3, 13, 16]) {
  const { checks } = seats < 16 ? tableSizes.fewest : tableSizes.most;
  test(`the lobby fits with ${seats} players`, async ({ party }) => {
    const { tv, phone, host, players } = await gather(party, { game: 'heist', seats });
    await inSettings(phone, (sheet) =>
      expect(sheet.getByRole('radio', { name: 'Relaxed' })).toBeChecked(),
    );
    await inspect(tv, 'tv', `lobby-${seats}`, checks);
    await inspect(phone, 'phone', `lobby-${seats}`, checks);

    await host.send({ type: 'handOver', player: players[0].identity.player, keep: true });
    await expect(button(phone, 'Start The Heist')).toBeVisible();
    await inspect(phone, 'phone', `lobby-${seats}-host`, checks);
    for (const [page, kind] of [
      [tv, 'tv'],
      [phone, 'phone'],
    ]) {
      await button(page, 'Menu').click();
      await inspect(page, kind, `menu-${seats}`, checks);
    }
  });
}

test('a rematch that no longer fits the group leads to the lobby, and says why', async ({
  party,
}) => {
  const { tv, host, players } = await gather(party, {
    game: 'duel',
    seats: 2,
    settings: { target: 1 },
  });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  for (const move of ['charge', 'blast']) {
    await players[0].act({ type: 'lock', move });
    await players[1].act({ type: 'lock', move: 'charge' });
    await host.endBeat();
  }
  await players[1].send({ type: 'leave' });
  await button(tv, 'Rematch').click();
  await says(tv, 'Duel: Needs 1 more player.');
});
