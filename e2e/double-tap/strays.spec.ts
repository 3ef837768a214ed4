import { button, expect, test } from '../support/party.ts';
import { Device } from './device.ts';
import { Table } from './table.ts';

/** Ada's phone, at a match that stands where `arrange` leaves it. */
async function playing(party, setup, arrange) {
  const table = await Table.open(party, setup);
  const phone = await Device.open(party, 'phone');
  await table.seat(phone, table.players[0]);
  await table.start();
  await arrange?.(table);
  await phone.catchUp();
  await phone.until('.phone-layout');
  await phone.wait();
  return { table, phone };
}

const heist = { game: 'heist', seats: 3 };
const showdown = { ...heist, settings: { showdown: true } };

async function toShowdown(table) {
  await table.players[1].act({ type: 'aim', target: 2 });
  for await (const _ of table.playOn())
    if (table.phase === 'talk' && table.view.miniRound > 0) return;
}

async function middleOf(device, name) {
  const { x, y, width, height } = await button(device.page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** What a tap on this button sends, with no time passing. */
async function tapOn(device, name) {
  return (await device.tap(await middleOf(device, name))).deeds.join();
}

test('an offer that comes as the finger comes down is not accepted', async ({ party }) => {
  const { table, phone } = await playing(party, showdown, toShowdown);
  async function offer(mine) {
    await table.players[1].act({ type: 'propose', shares: [mine, table.view.pot - mine, 0] });
    await phone.catchUp();
  }

  const place = await middleOf(phone, 'Propose shares');
  await offer(0);
  expect(await tapOn(phone, 'Accept $0')).toBe('');
  expect(await middleOf(phone, 'Propose shares')).toEqual(place);

  // A finger that rests on a good offer lifts from a bad one.
  await offer(2);
  await phone.wait();
  const screen = await phone.page.context().newCDPSession(phone.page);
  const touchPoints = [await middleOf(phone, 'Accept $2,000')];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp: 1 });
  await offer(0);
  await phone.wait();
  const lift = { type: 'touchEnd', touchPoints: [], timestamp: 1.1 };
  await screen.send('Input.dispatchTouchEvent', lift);
  await phone.wait();
  expect(await phone.page.evaluate(() => rig.deeds)).toEqual([]);

  expect(await tapOn(phone, 'Accept $0')).toContain('accept');
});

test('a key or a screen reader confirms only after a pause', async ({ party }) => {
  const { table, phone } = await playing(party, heist);
  const { keyboard } = phone.page;
  const flee = button(phone.page, 'Flee');
  const ways = {
    shortcut: () => keyboard.press('f'),
    enter: () => flee.press('Enter'),
    space: () => flee.press('Space'),
    screenReader: () => flee.dispatchEvent('click'),
  };
  const standing = async () => {
    await phone.catchUp();
    await table.catchUp();
    return table.view.robbers[0].standing;
  };
  async function dealAgain() {
    await table.end();
    await phone.catchUp();
    await table.start();
    await phone.catchUp();
    await phone.wait();
  }

  for (const [way, use] of Object.entries(ways)) {
    await use();
    await phone.wait(300);
    await use();
    expect(await standing(), way).toBe('in');
    await phone.wait(100);
    await use();
    expect(await standing(), way).toBe('fled');
    await dealAgain();
  }

  await flee.focus();
  for (let repeats = 0; repeats < 3; repeats++) {
    await keyboard.down('Enter');
    await phone.wait();
  }
  await expect(flee).toHaveText('Sure? Flee');
  expect(await standing()).toBe('in');
});

test('a double Space resumes, and does not go on to warn', async ({ party }) => {
  const table = await Table.open(party, heist);
  const tv = await Device.open(party, 'tv');
  await table.start();
  await table.host.send({ type: 'pause' });
  await table.show(tv);
  await tv.wait();
  async function space() {
    await tv.page.keyboard.press('Space');
    await tv.catchUp();
    await table.catchUp();
  }

  await space();
  await tv.wait(300);
  await space();
  expect(table.host.table.match.clock).toHaveProperty('origin');
  expect(table.view.phase.warned).toBe(false);
  await tv.wait();
  await space();
  expect(table.view.phase.warned).toBe(true);
});

test('aims, steppers and races lose no time', async ({ party }) => {
  const aiming = await playing(party, heist);
  for (const name of ['Ben', 'Cy', 'Ben'])
    expect(await tapOn(aiming.phone, `Aim at ${name}`)).toContain('aim');
  await aiming.phone.page.close();

  const { phone: bargaining } = await playing(party, showdown, toShowdown);
  await tapOn(bargaining, 'Propose shares');
  await bargaining.wait();
  const share = bargaining.page.getByRole('dialog').getByRole('status').first();
  const thousands = async () => Number((await share.textContent()).replace(/\D/g, '')) / 1_000;
  const before = await thousands();
  for (let taps = 0; taps < 2; taps++) await tapOn(bargaining, /^Less.*Ada/);
  expect(await thousands()).toBe(before - 2);
  await bargaining.page.close();

  const { table, phone } = await playing(party, { game: 'diplomats', seats: 4 }, async (table) => {
    for await (const _ of table.playOn()) if (table.phase === 'table') return;
  });
  // A thumb hammers Counter, from before there is anything to counter.
  expect(await tapOn(phone, /^Counter/)).toContain('counter');
  await table.players[1].act({ type: 'grab' });
  await phone.catchUp();
  expect(await tapOn(phone, /^Counter/)).toContain('counter');
});
