import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './support/own-server.ts';
import { button, choose, expect, fakeServerInfo, peek, says, seatOf } from './support/party.ts';

async function duelToTheEnd(party) {
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await choose(tv, 'Hits to win', '1');
  await choose(tv, 'Pace', 'Untimed');
  await button(tv, 'Start Duel').click();
  for (const [round, move] of [
    [1, /^Charge/],
    [2, /^Blast/],
  ]) {
    await expect(ada.getByText(`Round ${round}`)).toBeVisible();
    await button(ada, move).click();
    await button(ben, /^Charge/).click();
  }
  await says(tv, 'Ada wins');
  return { tv, ada };
}

test('after the server is killed, every screen finds its way back to the same deal', async ({
  party,
  server,
}) => {
  await server.start();
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  await party.extra('Cy');
  await choose(tv, 'Game', 'The Heist');
  await choose(tv, 'Narrator', 'The host');
  await button(tv, 'Start The Heist').click();
  const card = await peek(ada, 'Your card');
  await button(ada, 'Aim at Ben').click();
  await expect(seatOf(tv, 'Ada')).toContainText('Aiming at Ben');

  await server.kill();
  await expect(ada.getByRole('alert')).toContainText('Connection lost');
  await server.start();

  for (const page of [tv, ada, ben])
    await expect(page.getByText(/The server stopped.*Waiting for .?Cy/)).toBeVisible();
  await expect(seatOf(tv, 'Cy')).toContainText('Away');
  await button(tv, 'Play on').click();
  expect(await peek(ada, 'Your card')).toBe(card);
  await expect(ben.getByText('Ada is aiming at you')).toBeVisible();
});

test('a page left open across an upgrade reloads itself, and keeps its seat', async ({
  party,
  server,
}) => {
  await server.start();
  await party.host();
  const ada = await party.join('Ada');

  await server.kill();
  appendFileSync(join(server.webDir, 'index.html'), '<p>The next release</p>');
  await server.start();

  await expect(ada.getByText('The next release')).toBeAttached();
  await expect(ada.getByRole('heading', { name: 'Ada' })).toBeVisible();
});

test('under a sub-path, every request and the invitation keep to it', async ({ party, server }) => {
  party.baseURL = `${server.url}games/standoff/`;
  server.flags = ['--public-url', party.baseURL];
  await server.start();
  const { tv } = await duelToTheEnd(party);
  await expect(
    tv.getByRole('img', { name: `QR code for ${party.baseURL}${party.code}` }),
  ).toBeVisible();
  expect(party.requests.length).toBeGreaterThan(20);
  expect(party.requests.filter((url) => !url.startsWith(party.baseURL))).toEqual([]);

  const manifestUrl = await tv.locator('link[rel=manifest]').evaluate(({ href }) => href);
  const manifest = await (await fetch(manifestUrl)).json();
  expect(new URL(manifest.start_url, manifestUrl).href).toBe(party.baseURL);
  const pictures = [
    await tv.locator('meta[property="og:image"]').getAttribute('content'),
    await tv.locator('link[rel=apple-touch-icon]').evaluate(({ href }) => href),
    ...manifest.icons.map(({ src }) => new URL(src, manifestUrl).href),
  ];
  for (const url of pictures) {
    expect(url).toContain(party.baseURL);
    expect((await fetch(url)).headers.get('content-type')).toMatch(/^image\//);
  }
});

test('over plain HTTP, where the page is not a secure context, a match is played', async ({
  party,
  server,
}) => {
  party.baseURL = `http://sofa.test:${server.port}/`;
  await server.start();
  const { ada } = await duelToTheEnd(party);
  expect(await ada.evaluate(() => [isSecureContext, typeof crypto.randomUUID])).toEqual([
    false,
    'undefined',
  ]);
});

test('the QR never holds localhost, and the host can pick another address', async ({
  party,
  server,
}) => {
  await server.start();
  const tv = await party.host();
  await expect(tv.getByText('phones cannot reach it')).toBeVisible();
  await expect(tv.getByRole('img', { name: 'QR code' })).toHaveCount(0);

  await tv.addInitScript(fakeServerInfo, {
    addresses: ['http://wifi.test/', 'http://cable.test/'],
  });
  await tv.reload();
  await expect(
    tv.getByRole('img', { name: `QR code for http://wifi.test/${party.code}` }),
  ).toBeVisible();
  await button(tv, 'Try another address').click();
  await expect(
    tv.getByRole('img', { name: `QR code for http://cable.test/${party.code}` }),
  ).toBeVisible();
});
