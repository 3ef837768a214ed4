import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Set to a folder to keep a picture of every screen that is inspected. */
const shots = process.env.STANDOFF_SHOTS;

const sizes = {
  phone: [
    { width: 320, height: 568 },
    ...(shots ? [{ width: 360, height: 640 }] : []),
    { width: 390, height: 844 },
  ],
  tv: [shots ? { width: 1920, height: 1080 } : { width: 1280, height: 720 }],
};

/** Checks the layout of a page at each size of its kind, a `phone` or a `tv`. */
export async function inspect(page, kind, name, { axe = true } = {}) {
  const before = page.viewportSize();
  await page.evaluate(() => document.fonts.ready);
  for (const size of sizes[kind]) {
    await page.setViewportSize(size);
    // The ring measures itself in one frame, and is redrawn by the next.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    if (shots)
      await page.screenshot({ path: join(shots, `${name}-${size.width}.png`), caret: 'initial' });
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(layoutFaults), {
        message: `${name} at ${size.width}`,
        timeout: 8_000,
      })
      .toEqual([]);
  }
  await page.setViewportSize(before);
  if (!axe) return;
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(found, `axe on ${name}`).toEqual([]);
}

/** Runs in the page. */
function layoutFaults() {
  const faults = [];
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest('.unseen'),
    );
  const label = (element) => element.ariaLabel ?? element.textContent.slice(0, 30);
  const box = (element) => element.getBoundingClientRect();
  // Pages that are read, and the lobby and dialogs on a phone, may scroll down. Play never does.
  const mayScroll =
    !scope.querySelector('.screen') ||
    (innerWidth < innerHeight && scope.querySelector('.lobby, .awards'));

  for (const element of all('button, a, input, p, h1, h2, li, .seat-name, .seat-caption')) {
    const { left, right, top, bottom } = box(element);
    const outside =
      left < -1 || right > innerWidth + 1 || (!mayScroll && (top < -1 || bottom > innerHeight + 1));
    if (outside) faults.push(`off the screen: ${label(element)}`);
  }
  for (const element of all('button, a, input')) {
    const { width, height } = box(element);
    if (Math.min(width, height) < 43.5) faults.push(`too small to tap: ${label(element)}`);
    if (element.matches('.button') && element.scrollWidth > element.clientWidth + 1)
      faults.push(`spills over: ${label(element)}`);
  }
  for (const element of all('.lobby, .curtain')) {
    if (!mayScroll && element.scrollHeight > element.clientHeight + 1)
      faults.push(`scrolls: ${element.className}`);
  }

  const owner = (element) => element.closest('.seat') ?? element;
  const parts = all(
    '.seat-disc .emblem circle, .seat-name, .seat-caption, .phone-prompt, .phone-controls button, .stage-news > p, .bar .button',
  );
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1).filter((part) => owner(part) !== owner(one))) {
      if (one.closest('[data-state=down]') || other.closest('[data-state=down]')) {
        // A fallen disc is turned, which makes its box larger than it looks.
        if (one.matches('circle') || other.matches('circle')) continue;
      }
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 3)
        faults.push(`overlap: ${label(owner(one))} and ${label(owner(other))}`);
    }
  }
  return faults;
}
