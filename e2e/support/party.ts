import { test as base, expect } from '@playwright/test';
import { Extra } from './extra.ts';
import { forbidPointer, hit, listenIn, press, tabTo } from './keyboard.ts';

export { expect };

export const TV = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 844 };

const NETWORK_FAULT = /^Failed to load resource|^WebSocket /;

/** The devices in one room. Each has a browser context, and so storage, of its own. */
class Party {
  contexts = [];
  extras = [];
  errors = [];
  requests = [];
  /** Whether devices get lessons and hints, as a first visit does. */
  newcomers = false;
  /** Whether devices start with their sound on, as a first visit does. It costs CPU. */
  sound = false;
  /** Whether devices have only a keyboard and a screen reader. Nothing at all may then go wrong. */
  keyboardOnly = false;
  /** Whether screens show a QR and an address, which a server on loopback does not have. */
  hasAddress = false;
  /** Without this, every device adds the same bytes to a deal. */
  addsRandomness = true;
  cleanUps = [];

  constructor(browser, baseURL) {
    this.browser = browser;
    this.baseURL = baseURL;
  }

  async device(viewport, options = {}) {
    const { baseURL } = this;
    const reducedMotion = 'reduce';
    const context = await this.browser.newContext({ baseURL, viewport, reducedMotion, ...options });
    this.contexts.push(context);
    if (!this.newcomers)
      await context.addInitScript(
        () => location.host && localStorage.setItem('standoff.guidance', 'off'),
      );
    if (!this.sound)
      await context.addInitScript(
        () => location.host && localStorage.setItem('standoff.sound', 'off'),
      );
    if (process.env.CI) await context.addInitScript(skipPainting);
    if (!this.addsRandomness) await context.addInitScript(fixContributions);
    await context.addInitScript(listenIn);
    if (this.keyboardOnly) await context.addInitScript(forbidPointer);
    if (this.hasAddress)
      await context.addInitScript(fakeServerInfo, { addresses: ['http://192.168.1.20:2567/'] });
    context.on('request', (request) => this.requests.push(request.url()));
    context.on('weberror', (error) => this.errors.push(error.error().stack));
    context.on('console', (message) => {
      // Other tests ask for what is not there, and cut connections.
      const isExpected = !this.keyboardOnly && NETWORK_FAULT.test(message.text());
      if (message.type() === 'error' && !isExpected) this.errors.push(message.text());
    });
    return context.newPage();
  }

  /**
   * Opens a table from the home page, and returns its big screen. The table is as the API opens one:
   * by the book, with no vote and no shared controls. With `fromTheSofa`, it is as the page asks.
   */
  async host({ fromTheSofa = false } = {}) {
    this.tv = await this.device(TV);
    if (!fromTheSofa) await this.tv.addInitScript(openPlainTables);
    await this.tv.goto('./');
    if (this.keyboardOnly) await press(this.tv, 'Host a table');
    else await button(this.tv, 'Host a table').click();
    this.code = await this.tv.getByRole('status', { name: 'Table code' }).textContent();
    return this.tv;
  }

  /** Joins by the table's link, and returns the phone. */
  async join(name) {
    const phone = await this.device(PHONE);
    await phone.goto(this.code);
    await (this.keyboardOnly ? typeName : giveName)(phone, name);
    await expect(phone.getByRole('heading', { name, level: 1 })).toBeVisible();
    return phone;
  }

  /** One after another, so that they sit in this order. */
  async joinAll(...names) {
    const phones = [];
    for (const name of names) phones.push(await this.join(name));
    return phones;
  }

  async extra(name) {
    const extra = await this.connect();
    await extra.send({ type: 'sit', name });
    return extra;
  }

  /** A second connection with a page's own token: its `seat` or its `host`. */
  async twinOf(page, kind) {
    const token = await page.evaluate(
      (key) => localStorage.getItem(key),
      `standoff.${kind}.${this.code}`,
    );
    return this.connect({ [`${kind}Token`]: token });
  }

  async connect(credentials) {
    const extra = await Extra.join(this.baseURL, this.code, credentials);
    this.extras.push(extra);
    return extra;
  }

  async close() {
    for (const extra of this.extras) extra.leave();
    await Promise.all(this.contexts.map((context) => context.close()));
    for (const cleanUp of this.cleanUps) await cleanUp();
  }
}

/** Runs in the page, which is then told this of the server. */
export function fakeServerInfo(info) {
  const realFetch = fetch;
  globalThis.fetch = async (url, init) => {
    const response = await realFetch(url, init);
    if (!String(url).endsWith('/api/server')) return response;
    return Response.json({ ...(await response.json()), ...info });
  };
}

/** Runs in the page, which then asks for nothing but a game as it opens a table. */
function openPlainTables() {
  const realFetch = fetch;
  globalThis.fetch = (url, init) => {
    if (!String(url).endsWith('/api/rooms')) return realFetch(url, init);
    return realFetch(url, { ...init, body: JSON.stringify({ game: JSON.parse(init.body).game }) });
  };
}

/** Runs in the page. Nobody looks at it in CI, and without a GPU painting is a fifth of the cost. */
function skipPainting() {
  addEventListener('DOMContentLoaded', () =>
    document.documentElement.style.setProperty('opacity', '0'),
  );
}

/** Runs in the page. A contribution is 16 bytes, and a token is longer. */
function fixContributions() {
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes : fill(bytes));
}

export const test = base.extend({
  party: async ({ browser, baseURL }, use) => {
    const party = new Party(browser, baseURL);
    await use(party);
    await party.close();
    expect(party.errors).toEqual([]);
    if (!party.keyboardOnly) return;
    expect(party.requests).toContain(baseURL);
    expect(party.requests.filter((url) => /^http/.test(url) && !url.startsWith(baseURL))).toEqual(
      [],
    );
  },
});

export async function giveName(phone, name) {
  await phone.getByLabel('Your name').fill(name);
  await phone.getByRole('button', { name: 'Take a seat' }).click();
}

async function typeName(phone, name) {
  await tabTo(phone.getByLabel('Your name'));
  await phone.keyboard.type(name);
  await hit(phone, 'Enter');
}

export function button(page, name) {
  return page.getByRole('button', { name });
}

/** For what takes a second tap. */
export async function confirm(page, name, sure) {
  await button(page, name).click();
  await button(page, sure).click();
}

/** Does something in the sheet of settings. If a dialog is open already, it is done there. */
export async function inSettings(page, change) {
  const sheet = page.getByRole('dialog');
  if (await sheet.isVisible()) return change(sheet);
  await button(page, 'Settings').click();
  await change(sheet);
  await button(sheet, 'Close').click();
}

/** Picks one option of a group, such as a game or a setting, and waits for the server to agree. */
export function choose(page, group, option) {
  return inSettings(page, async (sheet) => {
    const radio = sheet
      .getByRole('group', { name: group, exact: true })
      .getByRole('radio', { name: option });
    await radio.click();
    await expect(radio).toBeChecked();
  });
}

/** Flips a switch, and waits for the server to agree. */
export function flip(page, name) {
  return inSettings(page, async (sheet) => {
    const box = sheet.getByRole('checkbox', { name });
    const checked = !(await box.isChecked());
    await box.click();
    await expect(box).toBeChecked({ checked });
  });
}

/** Steps a numeric setting down to a value. */
export function lower(page, setting, value) {
  return inSettings(page, async (sheet) => {
    const shown = sheet.getByRole('group', { name: setting }).getByRole('status');
    for (let now = Number.parseInt(await shown.textContent(), 10); now > value; now--) {
      await button(sheet, `Less: ${setting}`).click();
      await expect(shown).toHaveText(new RegExp(`^${now - 1} `));
    }
  });
}

/** Waits until a page's status line says this. For words that pass by themselves, see `hears`. */
export async function says(page, text) {
  await expect(page.getByRole('status').filter({ hasText: text })).toBeVisible();
}

/** A seat in the ring. */
export function seatOf(page, name) {
  const seats = page.getByRole('list', { name: 'The table' }).getByRole('listitem');
  return seats.filter({ has: page.getByText(name, { exact: true }) });
}

/** A game's poster in the big screen's lobby. */
export function posterOf(tv, name) {
  return tv
    .getByRole('list', { name: 'The games' })
    .getByRole('listitem')
    .filter({ hasText: name });
}

/** What a face-down secret shows while it is held. */
export async function peek(phone, label) {
  const secret = button(phone, label);
  await secret.hover();
  await phone.mouse.down();
  await expect(secret).toHaveAttribute('aria-expanded', 'true');
  const text = await secret.textContent();
  await phone.mouse.up();
  return text;
}

/** Presses Space once the narrator's next call is this one. */
export async function callWithSpace(tv, name) {
  await expect(button(tv, name).and(tv.locator(':not([data-arriving])'))).toBeEnabled();
  await hit(tv, 'Space');
}

export function standings(page) {
  return page.getByRole('list', { name: 'Final standings' }).getByRole('listitem');
}
