// Playing as someone does who has no pointer and cannot see the screen.
import { expect } from '@playwright/test';

const MOST_PRESSES = 80;
const MOST_SECRETS = 3;

/** Runs in the page. It notes what a screen reader would say by itself. */
export function listenIn() {
  const LIVE = '[aria-live], [role=status], [role=log], [role=alert]';
  const spoken = [];
  globalThis.spoken = spoken;

  new MutationObserver((changes) => {
    const speakers = new Set();
    for (const { type, target, addedNodes } of changes) {
      const region = (type === 'characterData' ? target.parentElement : target)?.closest?.(LIVE);
      // A log reads out what is added to it. Of regions that are new, only an alert is read.
      if (region?.role === 'log') for (const line of addedNodes) speakers.add(line);
      else if (region) speakers.add(region);
      else for (const node of addedNodes) if (node.role === 'alert') speakers.add(node);
    }
    spoken.push(...[...speakers].map(({ textContent }) => textContent));
  }).observe(document, { subtree: true, childList: true, characterData: true });

  addEventListener('focusin', ({ target }) => spoken.push(target.ariaLabel ?? target.textContent));
}

/** Runs in the page. */
export function forbidPointer() {
  addEventListener('pointerdown', () => console.error('A pointer was used.'));
}

/**
 * Waits until this has been announced, later than whatever was last waited for on this page.
 * Use it for words that a deadline takes away, since it finds them even after they have gone.
 */
export async function hears(page, words) {
  const fits = (line) => (typeof words === 'string' ? line.includes(words) : words.test(line));
  let unread = [];
  await expect(async () => {
    unread = await page.evaluate(() => spoken.slice(globalThis.heardUpTo));
    expect(unread.some(fits), `“${words}” among ${JSON.stringify(unread)}`).toBe(true);
  }).toPass({ intervals: [50, 100], timeout: 20_000 });
  // The line itself is kept, as it may hold two things that are waited for.
  const passed = unread.findIndex(fits);
  await page.evaluate(
    (more) => (globalThis.heardUpTo = (globalThis.heardUpTo ?? 0) + more),
    passed,
  );
  return unread[passed];
}

/** Presses a key, but not so soon after the same key that the page would take it for a bounce. */
export async function hit(page, key) {
  if (!/Tab|Arrow/.test(key)) {
    const name = key === 'Space' ? ' ' : key.toLowerCase();
    await expect(page.locator('html')).not.toHaveAttribute('data-just-used', name);
  }
  // Firefox gives keys only to the window in front.
  await page.bringToFront();
  await page.keyboard.press(key);
}

/** Presses a key that asks something, and waits for a new answer. */
export async function ask(page, key, answer) {
  await page.evaluate(() => (globalThis.heardUpTo = spoken.length));
  await hit(page, key);
  return hears(page, answer);
}

/** Presses one key or the other until the focus has come to a control. */
export async function walkTo(control, [back, forward], most = MOST_PRESSES) {
  const stepsAhead = (element) => {
    if (element === document.activeElement) return 0;
    const place = document.activeElement.compareDocumentPosition(element);
    return place & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
  };
  for (let presses = 0; presses < most; presses++) {
    const way = await control.evaluate(stepsAhead);
    if (way === 0) return;
    await hit(control.page(), way > 0 ? forward : back);
  }
  throw new Error(`the keyboard cannot reach ${control}`);
}

export function tabTo(control) {
  return walkTo(control, ['Shift+Tab', 'Tab']);
}

export async function enter(control) {
  await expect(control).toBeEnabled();
  await tabTo(control);
  await hit(control.page(), 'Enter');
}

/** Tabs to a button, and presses it. */
export function press(page, name) {
  return enter(page.getByRole('button', { name }));
}

/** Presses a single key, once the button of this name is open to it. */
export async function strike(page, key, name) {
  const button = page.getByRole('button', { name, disabled: false });
  await expect(button).toHaveAttribute('aria-keyshortcuts', key);
  await hit(page, key.toLowerCase());
}

/** For what takes a second press, and says so after the first. */
export async function strikeTwice(page, key, name, sure) {
  await strike(page, key, name);
  await hears(page, sure);
  await hit(page, key.toLowerCase());
}

/** Chooses a seat in the ring by whichever digit it tells a screen reader of. */
export async function strikeSeat(page, name) {
  const seat = page.getByRole('button', { name, disabled: false });
  await hit(page, await seat.getAttribute('aria-keyshortcuts'));
}

/** Does something in the sheet of settings, which is opened and closed unless it is open already. */
export async function keyInSettings(page, change) {
  if (await page.getByRole('dialog').isVisible()) return change();
  await press(page, 'Settings');
  await change();
  await hit(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Picks one option of a setting with the arrow keys, and waits for the server to agree. */
export function arrowTo(page, group, option) {
  return keyInSettings(page, async () => {
    const options = page.getByRole('group', { name: group, exact: true });
    const radio = options.getByRole('radio', { name: option });
    await tabTo(options.getByRole('radio', { checked: true }));
    await walkTo(radio, ['ArrowLeft', 'ArrowRight']);
    await expect(radio).toBeChecked();
  });
}

/** What a face-down secret says when it is turned up. Its key goes to each secret in turn. */
export async function listenTo(page, label) {
  await expect(page.getByRole('button', { name: label })).toBeVisible();
  for (let secrets = 0; secrets < MOST_SECRETS; secrets++) {
    const line = await ask(page, 's', /^(Your [\w ]+|Dossier): /);
    await hit(page, 'Escape');
    if (line.startsWith(label)) return line.slice(`${label}: `.length);
  }
  throw new Error(`the key never came to ${label}`);
}
