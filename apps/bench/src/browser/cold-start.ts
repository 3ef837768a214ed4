import type { Browser } from '@playwright/test';
import { createTable } from '../clients/device.ts';
import { PHONE, slowCpu, withPage } from './page.ts';

/** In milliseconds, and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const FIELD = 'Your name';

/** The time from opening a table's link, with nothing cached, until a name can be typed. */
export async function timeColdStart(browser: Browser, url: string): Promise<number> {
  const { code } = await createTable(url, 'heist');
  return withPage(browser, PHONE, async (page) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_4G);
    await slowCpu(page);
    await page.goto(`${url}/${code}`, { waitUntil: 'commit' });
    const paintedAt = await page.evaluate(whenPainted, FIELD);
    await page.getByLabel(FIELD).fill('Ada');
    return paintedAt;
  });
}

/** Runs in the page. Playwright's own waiting looks too seldom, and its script slows the page. */
function whenPainted(label: string): Promise<number> {
  const isReady = (input: HTMLInputElement): boolean =>
    [input.ariaLabel, input.labels?.[0]?.textContent].some((text) => text?.includes(label)) &&
    !input.disabled &&
    input.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return new Promise((resolve) => {
    requestAnimationFrame(function look() {
      if (Array.from(document.querySelectorAll('input')).some(isReady)) {
        setTimeout(() => resolve(performance.now()));
      } else requestAnimationFrame(look);
    });
  });
}
