import { button, expect, giveName, PHONE, says, TV, test } from './support/party.ts';

/** Runs in the page. As a browser does, it swaps each text node that it is allowed to translate. */
function translatePage() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  }
}

test('a browser that translates pages does not leave old text on the screen', async ({ party }) => {
  const tv = await party.host();
  await party.extra('Ada');
  await says(tv, 'Needs 1 more player');
  await tv.evaluate(translatePage);
  await party.extra('Ben');
  await says(tv, 'Ready when you are.');
});

test('a phone that was offline as the host changed game plays it', async ({ party }) => {
  const tv = await party.host();
  const ada = await party.join('Ada');
  await party.extra('Ben');
  await party.extra('Cy');
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });

  let isOffline = true;
  await ada.route('**/*', (route) => (isOffline ? route.abort() : route.continue()));
  const failed = ada.waitForEvent('requestfailed', (request) => /heist-.*css/.test(request.url()));
  await host.send({ type: 'chooseGame', game: 'heist' });
  await failed;
  isOffline = false;

  await host.sendNow({ type: 'start' });
  await says(ada, 'Tap someone to aim');
});

test('a page that cannot start says why', async ({ party }) => {
  const old = await party.device(PHONE);
  await old.addInitScript(() => delete window.BigInt64Array);
  await old.goto('./');
  await expect(old.getByText('This browser is too old')).toBeVisible();

  const scriptless = await party.device(PHONE, { javaScriptEnabled: false });
  await scriptless.goto('./');
  // Playwright's search for text passes over <noscript>.
  await expect(scriptless.locator('p:visible').first()).toHaveText(/^JavaScript is turned off/);

  const cutOff = await party.device(PHONE);
  await cutOff.route('**/assets/*.js', (route) => route.abort());
  await cutOff.goto('./');
  await expect(cutOff.getByText('The game did not load')).toBeVisible();
});

test('a host whose browser blocks site data keeps the controls while the tab is open', async ({
  party,
}) => {
  const tv = await party.device(TV);
  await tv.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await tv.goto('./');
  await button(tv, 'Host a table').click();
  await expect(button(tv, 'Start Duel')).toBeVisible();
  await tv.reload();
  await button(tv, 'Menu').click();
  await tv.getByRole('link', { name: 'Play from this device' }).click();
  await giveName(tv, 'Ada');
  await expect(tv.getByRole('heading', { name: 'Ada', level: 1 })).toBeVisible();
  // A first phone would be lent the controls anyway, but only the host's own token shows the invitation.
  await expect(button(tv, 'Add 1 bot')).toBeVisible();
  await expect(tv.getByRole('status', { name: 'Table code' })).toBeVisible();
  await tv.goBack();
  await expect(tv.getByRole('heading', { name: 'Vote on your phone' })).toBeVisible();
  await expect(button(tv, 'Add 1 bot')).toBeVisible();
});
