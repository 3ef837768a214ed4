import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../../../scripts/lib/browsers.mjs';

const CPU_SLOWDOWN = 4;

export const TV: BrowserContextOptions = { viewport: { width: 1920, height: 1080 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

export function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      // The sound is part of a screen's work.
      '--autoplay-policy=no-user-gesture-required',
      // So that machines with and without one draw alike.
      '--disable-gpu',
      '--no-proxy-server',
    ],
  });
}

/** Lends a page with an empty cache. A slowed page keeps a core busy, so only one is ever open. */
export async function withPage<Result>(
  browser: Browser,
  device: BrowserContextOptions,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({
    ...device,
    locale: 'en-GB',
    reducedMotion: 'no-preference',
  });
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Puts these in the page's storage before it loads. */
export async function remember(page: Page, values: Record<string, string>): Promise<void> {
  await page.addInitScript((entries) => {
    if (!location.host) return;
    for (const [key, value] of entries) localStorage.setItem(`standoff.${key}`, value);
  }, Object.entries(values));
}

export async function slowCpu(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}
