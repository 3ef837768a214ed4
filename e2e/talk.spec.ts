import { inspect } from './support/inspect.ts';
import {
  button,
  choose,
  expect,
  giveName,
  PHONE,
  says,
  seatOf,
  TV,
  test,
} from './support/party.ts';
import { gather } from './support/tour.ts';

const talkLog = (page) => page.getByRole('log', { name: 'Table talk' });

/** Keeps bubbles and reactions up for as long as a test looks at them. */
async function freezeTimers(...pages) {
  for (const page of pages) {
    await page.evaluate(() => {
      const setTimer = window.setTimeout;
      window.setTimeout = (task, ms, ...rest) =>
        [2_400, 6_000].includes(ms) ? 0 : setTimer(task, ms, ...rest);
    });
  }
}

test('lines and chat are bubbles at a seat, stay text, and can be muted', async ({ party }) => {
  const { tv, phone, host, players } = await gather(party, { game: 'heist', seats: 4 });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await freezeTimers(tv, phone);

  await button(phone, 'Table talk').click();
  await inspect(phone, 'phone', 'talk');
  await button(phone, /^Lower your gun/).click();
  await button(phone.getByRole('dialog'), 'Bartholomäus').click();
  await expect(tv.locator('.bubble')).toHaveText('Lower your gun, Bartholomäus.');
  await expect(talkLog(tv)).toHaveText('Maximilianus: Lower your gun, Bartholomäus.');

  const markup = '<img src=x onerror=alert(1)> {{name}} $t(brand)';
  await button(phone, 'Table talk').click();
  await phone.getByLabel('Say something').fill(markup);
  await phone.keyboard.press('Enter');
  await expect(tv.locator('.bubble')).toHaveText(markup);
  await players[1].send({ type: 'chat', text: 'W'.repeat(2_000) });
  await players[3].send({
    type: 'chat',
    text: `\u202eabc ${'z\u0301\u0302\u0303\u0304'.repeat(60)}`,
  });
  const latecomer = await party.extra('<i>Late</i>');
  await latecomer.send({ type: 'chat', text: `مرحبا ${'<b>'.repeat(40)}` });
  for (const page of [tv, phone]) {
    await expect(page.locator('.bubble')).toHaveCount(3);
    await expect(page.locator('.gallery-note')).toContainText('<i>Late</i> مرحبا <b><b>');
    expect(await talkLog(page).textContent()).not.toContain('\u202e');
    await expect(page.locator('main img, .gallery i, .gallery b')).toHaveCount(0);
    for (const said of await page.locator('.bubble, .gallery-note').all()) {
      await expect(said).toBeInViewport({ ratio: 0.99 });
    }
  }
  await inspect(tv, 'tv', 'bubbles');
  await inspect(phone, 'phone', 'bubbles');

  await button(tv, 'Menu').click();
  await button(tv, 'Mute: Maximilianus').click();
  await expect(tv.locator('.bubble')).toHaveCount(2);
  await button(phone, 'Table talk').click();
  await button(phone, 'I hold the ace.').click();
  await expect(
    phone.getByRole('alert').filter({ hasText: 'The host has muted you.' }),
  ).toBeVisible();
  await choose(tv, 'Table talk', 'Off');
  await expect(button(phone, 'Table talk')).toHaveCount(0);
});

test('a watcher predicts for points, and reacts on the stage', async ({ party }) => {
  const tv = await party.host();
  const [ada, ben] = [await party.extra('Ada'), await party.extra('Ben')];
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.send({ type: 'setSetting', name: 'target', value: 1 });
  const fan = await party.device(PHONE);
  await fan.goto(party.code);
  await fan.getByRole('link', { name: 'Just watch' }).click();
  await expect(fan.getByRole('link', { name: 'Join the table' })).toBeVisible();
  await host.sendNow({ type: 'start' });
  await freezeTimers(tv);

  await button(fan, 'Gasp').click();
  await expect(tv.locator('[data-reaction=gasp]')).toBeVisible();
  await button(fan, /^Who’s next/).click();
  await inspect(fan, 'phone', 'predict');
  await button(fan, 'Ben').click();
  await button(fan, /^Who wins/).click();
  await button(fan.getByRole('dialog'), 'Ada').click();
  // Both are the server's by now: it shows them again.
  await expect(button(fan, 'Who wins? Ada')).toBeVisible();
  await fan.reload();
  await expect(button(fan, 'Who’s next? Ben')).toBeVisible();
  await inspect(fan, 'phone', 'watching');

  for (const move of ['charge', 'blast']) {
    await ada.act({ type: 'lock', move });
    await ben.act({ type: 'lock', move: 'charge' });
    await host.endBeat();
  }
  await expect(tv.getByText('Called it: 1 watcher')).toBeVisible();
  await inspect(tv, 'tv', 'called-it');
  await button(tv, 'Rematch').click();
  await expect(fan.getByRole('region', { name: 'Predictions' })).toContainText('3 points');
});

test('a named spectator is told that a prediction is late, and their replay is not in doubt', async ({
  party,
}) => {
  const tv = await party.host();
  const [ada, ben] = [await party.extra('Ada'), await party.extra('Ben')];
  const cy = await party.join('Cy');
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'handOver', player: ada.identity.player, keep: true });
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.send({ type: 'setSetting', name: 'target', value: 1 });
  await host.sendNow({ type: 'start' });
  await ben.act({ type: 'lock', move: 'charge' });
  await ada.act({ type: 'lock', move: 'charge' });
  await expect.poll(() => ben.choices).not.toEqual([]);
  await ben.act({ type: 'lock', move: 'charge' });
  await button(cy, /^Who wins/).click();
  await ada.catchUp();
  // Sent together, so that the last result stays on show.
  await Promise.all([
    ada.send({ type: 'act', action: { type: 'lock', move: 'blast' }, turn: ada.table.turn }),
    ada.send({ type: 'pause' }),
  ]);

  await button(cy.getByRole('dialog'), 'Ada').click();
  await expect.soft(cy.getByRole('dialog')).toContainText('Wait until this result has been shown.');
  await inspect(cy, 'phone', 'predict-late', { brief: true });
  await expect.soft(button(cy, 'Who wins? Ada')).toHaveCount(0);

  await host.send({ type: 'resume' });
  await expect(cy.getByRole('heading', { name: 'Ada wins' })).toBeVisible();
  await host.catchUp();
  await cy.goto(`replay/${host.table.evening.matches[0].replay}`);
  await button(cy, 'Deal checked').click();
  await expect(cy.getByRole('dialog')).toContainText('as it should be if you had no seat');
});

test('a streamed table hides its code, vets newcomers, and has a display with no controls', async ({
  party,
}) => {
  const tv = await party.host();
  const ada = await party.join('Ada');
  await button(tv, 'Menu').click();
  for (const option of ['Hide the code, for streaming', 'Let each newcomer in myself']) {
    await tv.getByLabel(option).click();
    await expect(tv.getByLabel(option)).toBeChecked();
  }
  const opened = tv.context().waitForEvent('page');
  await tv.getByRole('link', { name: 'Open a display without controls' }).click();
  const display = await opened;
  await display.setViewportSize(TV);

  async function expectHidden() {
    for (const page of [tv, display, ada]) {
      await expect(page).toHaveURL(/\/screen$/);
      await expect(page.locator('main')).toBeVisible();
      await expect(page.locator('body')).not.toContainText(party.code);
      await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(0);
    }
  }
  await expectHidden();
  await tv.getByLabel('Show the code on this device').click();
  await expect(tv.getByRole('dialog')).toContainText(party.code);
  await tv.reload();

  const [troll, ben] = [await party.device(PHONE), await party.device(PHONE)];
  for (const [phone, name, answer] of [
    [troll, 'Rude name', 'Turn away'],
    [ben, 'Ben', 'Let in'],
  ]) {
    await phone.goto(party.code);
    await giveName(phone, name);
    await expect(phone.getByText('Waiting for the host to let you in…')).toBeVisible();
    await expect(tv.getByText(`${name} wants to join.`)).toBeVisible();
    await expect(display.locator('body')).not.toContainText(`${name} wants`);
    if (phone === ben) await inspect(tv, 'tv', 'hidden-code');
    await button(tv, answer).click();
  }
  await expect(troll.getByText('The host did not let you in.')).toBeVisible();
  await expect(seatOf(display, 'Ben')).toHaveCount(1);
  await expect(button(display, 'Start Duel')).toHaveCount(0);

  await choose(tv, 'Pace', 'Untimed');
  await button(tv, 'Start Duel').click();
  await expect(display.getByRole('heading', { name: 'Duel' })).toBeVisible();
  await expect(button(tv, 'Pause')).toBeVisible();
  await expect(button(display, 'Pause')).toHaveCount(0);
  await expectHidden();

  await (await party.twinOf(tv, 'host')).send({ type: 'hideCode', hidden: false });
  await expect(display).toHaveURL(new RegExp(`/${party.code}/display$`));
});

test('the host mutes a watcher, and the mute follows them to a seat and a new name', async ({
  party,
}) => {
  const tv = await party.host();
  const fan = await party.device(PHONE);
  await fan.goto(`${party.code}/watch`);
  for (const name of ['Ben', 'Cy']) await party.extra(name);
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await button(fan, 'Boo').click();
  await button(tv, 'Menu').click();
  await button(tv, /^Mute: Watcher/).click();
  await expect(button(tv, /^Unmute: Watcher/)).toBeVisible();
  await inspect(tv, 'tv', 'muted-watcher', { brief: true });
  await tv.keyboard.press('Escape');
  await host.sendNow({ type: 'endMatch' });

  await fan.getByRole('link', { name: 'Join the table' }).click();
  await giveName(fan, 'Ada');
  await button(tv, 'Let in').click();
  await button(fan, 'Menu').click();
  await fan.getByLabel('Your name').fill('Rude');
  await button(fan, /^Change$/).click();
  await says(fan, 'Waiting for the host to allow');
  await expect(tv.getByRole('alert')).toContainText(/Ada.? wants to be called .?Rude/);
  await expect(seatOf(tv, 'Ada')).toHaveCount(1);
  await button(tv, 'Allow').click();
  await expect(seatOf(tv, 'Rude')).toHaveCount(1);
  await button(tv, 'Menu').click();
  await expect(button(tv, 'Unmute: Rude')).toBeVisible();
});
