// Tables with no big screen, and a big screen with no mouse.

import { games } from '../packages/rules/src/index.ts';
import { releasedGames } from '../scripts/lib/release.mjs';
import { inspect } from './support/inspect.ts';
import { walkTo } from './support/keyboard.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, giveName, PHONE, standings, TV, test } from './support/party.ts';
import { tapToTheEnd } from './support/tapping.ts';

const titles = ['Duel', 'The Heist', 'Space Cowboys', 'Diplomatic Deathmatch', 'Jiāngjú'];

async function hostOnPhone(party, prepare) {
  party.hasAddress = true;
  const phone = await party.device(PHONE);
  if (prepare) await phone.addInitScript(prepare);
  await phone.goto('./');
  await button(phone, 'Host a table').click();
  await giveName(phone, 'Ada');
  party.code = await phone.getByRole('status', { name: 'Table code' }).textContent();
  return phone;
}

const stageOn = (phone) => phone.locator('.phone-table > .director');

for (const [index, game] of releasedGames.entries()) {
  const title = titles[index];
  test(`three phones play ${title}, from hosting to the curtain call`, async ({ party }) => {
    await fixDeals(party);
    const ada = await hostOnPhone(party);
    const phones = [ada, ...(await party.joinAll('Ben', 'Cy'))];
    for (const phone of phones) await phone.getByRole('radio', { name: title }).click();
    if (games[game].party.seats.min > 3) await button(ada, 'Add 1 bot').click();
    const host = await party.twinOf(ada, 'host');
    await host.send({ type: 'setTempo', pace: 'quick' });
    await button(ada, `Start ${title}`).click();
    await expect(ada.locator('.phone-layout')).toBeVisible();

    let hasSeenStage = false;
    await tapToTheEnd(host, phones, async () => {
      if (hasSeenStage) return;
      // The beat may have ended by itself just before the pause.
      const { ok } = await host.attempt({ type: 'pause' });
      hasSeenStage = ok && host.table.match.countdown?.kind === 'beat';
      if (hasSeenStage) {
        for (const phone of phones) await expect(stageOn(phone)).toBeVisible();
        await ada.locator('.pause-notice').evaluate((notice) => (notice.style.display = 'none'));
        await inspect(ada, 'phone', `no-tv-${game}`, { brief: true });
      }
      if (ok) await host.send({ type: 'resume' });
    });
    expect(hasSeenStage).toBe(true);
    for (const phone of phones) {
      await expect(standings(phone)).toHaveCount(host.table.match.seats.length);
    }
  });
}

test('a laptop has the stage beside its controls, unless everyone can see a big screen', async ({
  party,
}) => {
  const tv = await party.host();
  const laptop = await party.join('Ada');
  await laptop.setViewportSize(TV);
  await party.extra('Ben');
  await button(tv, 'Start Duel').click();
  const stage = laptop.locator('.side-stage');
  await expect(button(laptop, /^Charge/)).toBeVisible();
  await expect(stage).toBeHidden();

  await button(laptop, 'Menu').click();
  const own = laptop.getByRole('checkbox', { name: /^Show the stage here/ });
  await own.check();
  await expect(stage).toBeVisible();
  await own.uncheck();
  await expect(stage).toBeHidden();

  await button(tv, 'Menu').click();
  await tv.getByRole('checkbox', { name: 'Everyone can see this screen' }).uncheck();
  await expect(stage).toBeVisible();
});

test('a phone that hosts sends the link by its share sheet', async ({ party }) => {
  const phone = await hostOnPhone(party, () => {
    navigator.canShare = () => true;
    navigator.share = async (data) => (globalThis.shared = data);
  });
  await inspect(phone, 'phone', 'no-tv-lobby');
  await button(phone, 'Send the link').click();
  expect(await phone.evaluate(() => shared.url)).toBe(`http://192.168.1.20:2567/${party.code}`);
});

test('over plain HTTP the link is copied, and a video keeps the phone awake for a match', async ({
  party,
  baseURL,
}) => {
  party.baseURL = baseURL.replace('127.0.0.1', 'sofa.test');
  const phone = await hostOnPhone(party, () => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      globalThis.video = this;
      return play.call(this);
    };
  });
  await button(phone, 'Copy the link').click();
  await expect(button(phone, 'Link copied')).toBeVisible();
  await button(phone, 'Write your last words').click();
  await phone.getByRole('textbox').press('ControlOrMeta+V');
  await expect(phone.getByRole('textbox')).toHaveValue(party.baseURL + party.code);
  await button(phone, 'Close').click();

  await button(phone, 'Add 1 bot').click();
  await button(phone, 'Start Duel').click();
  const isPlaying = () => phone.evaluate(() => globalThis.video?.currentTime > 0 && !video.paused);
  await expect(async () => {
    await phone.locator('.phone-prompt').click();
    expect(await isPlaying()).toBe(true);
  }).toPass({ timeout: 20_000 });
  party.baseURL = baseURL;
  await (await party.twinOf(phone, 'host')).sendNow({ type: 'endMatch' });
  await expect.poll(isPlaying).toBe(false);
});

/** As with a TV's remote. */
async function arrowTo(control) {
  await walkTo(control, ['ArrowUp', 'ArrowDown'], 20);
  await expect(control).toBeFocused();
}

async function pressOk(control) {
  await arrowTo(control);
  await expect(control).not.toHaveAttribute('data-arriving');
  await control.page().keyboard.press('Enter');
}

test('a remote’s arrows and OK open a table, and start a match', async ({ party }) => {
  const tv = await party.device(TV);
  await tv.goto('./');
  await pressOk(button(tv, 'Host a table'));
  party.code = await tv.getByRole('status', { name: 'Table code' }).textContent();
  for (const name of ['Ada', 'Ben']) await party.extra(name);
  await pressOk(button(tv, 'Start Duel'));
  await expect(tv.getByRole('heading', { name: 'Duel', level: 1 })).toBeVisible();
});

test('with a remote, a TV becomes the big screen of a table that a phone hosts', async ({
  party,
}) => {
  const phone = await hostOnPhone(party);
  const tv = await party.device(TV);
  await tv.goto('./');
  await arrowTo(tv.getByLabel('Table code'));
  await tv.keyboard.type(party.code);
  await pressOk(button(tv, 'Join'));
  await pressOk(tv.getByRole('link', { name: 'Be the big screen' }));
  await expect(tv.getByRole('heading', { name: 'Vote on your phone' })).toBeVisible();
  await button(phone, 'Menu').click();
  await expect(phone.getByRole('checkbox', { name: /^Show the stage here/ })).toBeVisible();
});
