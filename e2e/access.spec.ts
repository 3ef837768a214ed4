import { inspect } from './support/inspect.ts';
import { press } from './support/keyboard.ts';
import { button, expect, flip, PHONE, says, seatOf, test } from './support/party.ts';
import { gather } from './support/tour.ts';

const names = ['Ada', 'Ben', 'Cy'];

test('the keys are listed, keep quiet while someone types, and can be switched off', async ({
  party,
}) => {
  const { phone, host } = await gather(party, { game: 'heist', seats: 3, names });
  await host.sendNow({ type: 'start' });
  await says(phone, 'Tap someone to aim');
  const me = async () => {
    await host.catchUp();
    return host.table.match.view.robbers[0];
  };

  await press(phone, 'Table talk');
  await phone.getByLabel('Say something').pressSequentially('ff d1?');
  await expect(phone.getByLabel('Say something')).toHaveValue('ff d1?');
  await phone.keyboard.press('Escape');
  // That field is in a dialog, where keys are quiet anyway. This one is not.
  await phone.evaluate(() => {
    const field = document.createElement('input');
    document.querySelector('.phone-controls').append(field);
    field.focus();
  });
  await phone.keyboard.type('ff d1?');
  await expect(phone.getByRole('textbox')).toHaveValue('ff d1?');
  await phone.getByRole('textbox').evaluate((field) => field.remove());
  await phone.keyboard.press('2');
  await expect.poll(me).toMatchObject({ aim: 2, standing: 'in', staying: false });

  await phone.keyboard.press('?');
  const keys = phone.getByRole('dialog', { name: 'Keys' });
  await expect(keys.getByRole('term')).toHaveText(['F', 'H', 'D', '1–9', 'S', 'W', 'T', '?']);
  await inspect(phone, 'phone', 'keys');
  await keys.getByLabel('Use single-key shortcuts').press('Space');
  await phone.keyboard.press('Escape');
  await expect(phone.locator('[aria-keyshortcuts]')).toHaveCount(0);
  await phone.keyboard.press('d');
  await press(phone, 'Holster');
  await expect.poll(me).toMatchObject({ aim: null, staying: false });
  await press(phone, 'Keys');
  await expect(keys).toBeVisible();
});

test('fast taps neither zoom nor select, pinching is left alone, and music plays on', async ({
  party,
}) => {
  await party.host();
  party.sound = true;
  const phone = await party.device(PHONE, { hasTouch: true, isMobile: true });
  // Safari's way to say that a page's sound mixes with other sound.
  await phone.addInitScript(() => (navigator.audioSession = { type: 'auto' }));
  await phone.goto(party.code);
  const field = phone.getByLabel('Your name');
  // An iPhone zooms in on a field whose letters are smaller.
  expect(
    await field.evaluate((one) => Number.parseFloat(getComputedStyle(one).fontSize)),
  ).toBeGreaterThanOrEqual(16);
  await field.fill('Ada');
  await button(phone, 'Take a seat').tap();
  await expect(phone.getByRole('heading', { name: 'Ada', level: 1 })).toBeVisible();
  for (const name of names.slice(1)) await party.extra(name);
  const host = await party.twinOf(party.tv, 'host');
  await host.send({ type: 'chooseGame', game: 'heist' });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await says(phone, 'Tap someone to aim');

  for (const words of ['Round 1 of', 'Tap someone to aim', 'Nobody is aiming at you', 'Holster']) {
    await phone.getByText(words).dblclick({ force: true });
    expect(await phone.evaluate(() => `${getSelection()}`), words).toBe('');
  }
  const gestures = await phone
    .locator('main *:not(svg *)')
    .evaluateAll((all) => [...new Set(all.map((one) => getComputedStyle(one).touchAction))]);
  // Both allow a pinch, and neither a double tap.
  expect(gestures.toSorted()).toEqual(['manipulation', 'pinch-zoom']);
  const viewport = await phone.locator('meta[name=viewport]').getAttribute('content');
  expect(viewport).not.toMatch(/user-scalable|maximum-scale/);
  await expect(phone.getByText('for sound')).toBeHidden();
  expect(await phone.evaluate(() => navigator.audioSession.type)).toBe('ambient');
});

test('the host hands out water pistols, which soak everything but the players’ names', async ({
  party,
}) => {
  const { tv, phone, host, players } = await gather(party, {
    game: 'heist',
    seats: 3,
    names: ['Ada', 'Dead Shot', 'Cy'],
  });
  await expect(phone.getByText('Split the loot at gunpoint.')).toBeVisible();
  await flip(tv, 'Water pistols');
  await expect(phone.getByText('Split the loot with water pistols.')).toBeVisible();
  await expect(tv.getByText('Diplomatic Splashmatch')).toBeVisible();

  await host.sendNow({ type: 'start' });
  await players[0].act({ type: 'aim', target: 1 });
  await phone.reload();
  await host.sendNow({ type: 'call', action: { type: 'bang' } });
  await expect
    .poll(
      async () => {
        await host.catchUp();
        const { turn, match } = host.table;
        if (match.view.shots.length === 0) await host.attempt({ type: 'next', turn });
        return match.view.shots.length;
      },
      { intervals: [50] },
    )
    .toBe(1);
  for (const page of [tv, phone]) await expect(seatOf(page, 'Dead Shot')).toContainText('Soaked');
  await inspect(phone, 'phone', 'water', { brief: true });

  await host.sendNow({ type: 'endMatch' });
  await flip(tv, 'Water pistols');
  await expect(phone.getByText('Split the loot at gunpoint.')).toBeVisible();
});
