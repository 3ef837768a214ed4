import { inspect } from './support/inspect.ts';
import { button, confirm, expect, giveName, PHONE, says, test } from './support/party.ts';

async function typeCode(page, typed) {
  await page.goto('./');
  await page.getByLabel('Table code').fill(typed);
  await button(page, 'Join').click();
}

test('the home page leads back to a device’s tables, and forgets one that is left or gone', async ({
  party,
}) => {
  const tv = await party.host();
  const ada = await party.join('Ada');
  await typeCode(tv, party.code);
  await expect(button(tv, 'Add 1 bot')).toBeVisible();
  await tv.goto('./');
  await expect(tv.getByRole('link', { name: `Back to hosting ${party.code}` })).toBeVisible();
  await inspect(tv, 'tv', 'home-with-table');

  await ada.goto('./');
  await ada.getByRole('link', { name: `Back to your seat at ${party.code}` }).click();
  await button(ada, 'Menu').click();
  await confirm(ada, 'Leave the table', 'Tap again to leave');
  await expect(button(ada, 'Host a table')).toBeVisible();
  await expect(ada.getByRole('link', { name: /^Back to/ })).toHaveCount(0);

  await tv.route('**/api/rooms/*', (route) =>
    route.fulfill({ status: 404, json: { error: 'notFound' } }),
  );
  await tv.reload();
  await expect
    .poll(() => tv.evaluate(() => JSON.stringify(localStorage)))
    .not.toContain(party.code);
  await expect(tv.getByRole('link', { name: /^Back to/ })).toHaveCount(0);
});

test('a pasted link, or one with a full stop, goes where it was meant to', async ({ party }) => {
  await party.host();
  const phone = await party.device(PHONE);
  await typeCode(phone, `${party.baseURL}${party.code}/watch`);
  await expect(phone.getByRole('heading', { name: 'Watching' })).toBeVisible();
  await phone.goto(`${party.code}).`);
  await expect(phone.getByRole('heading', { name: `Table ${party.code}` })).toBeVisible();
  await phone.goto('no/such/page');
  await expect(phone.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
  await typeCode(phone, '/try/duel');
  await expect(phone.getByRole('region', { name: 'Rusty' })).toBeVisible();
});

test('a friend takes a seat from the address in the host’s address bar', async ({ party }) => {
  const tv = await party.host();
  const phone = await party.device(PHONE);
  await phone.goto(tv.url());
  const offer = phone.getByRole('link', { name: 'Take a seat' });
  await expect(offer).toBeVisible();
  await inspect(phone, 'tv', 'seat-offer');
  await offer.click();
  await giveName(phone, 'Ada');
  await says(tv, '1 player');
  await expect(tv.getByRole('link', { name: 'Take a seat' })).toHaveCount(0);
});

test('a join that fails says why', async ({ party }) => {
  await party.host();
  const phone = await party.device(PHONE);
  await phone.route('**/matchmake/**', (route) =>
    route.fulfill({ status: 429, json: { error: 'tooManyRequests', message: 'Too many.' } }),
  );
  await phone.goto(`${party.code}/watch`);
  await expect(phone.getByRole('status')).toContainText('Too many tries.');
  await inspect(phone, 'phone', 'join-refused', { brief: true });
});
