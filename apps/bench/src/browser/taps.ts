import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, JSHandle, Locator } from '@playwright/test';
import { at } from '@standoff/rules';
import { HeistTable, names } from './heist-table.ts';
import { PHONE, remember, slowCpu, withPage } from './page.ts';

/** About as fast as a thumb, so that a tap meets what the last one set moving. */
const BETWEEN_TAPS_MS = 200;

/** The time from each tap on a face to the painting of the new aim. */
export async function timeTaps(browser: Browser, url: string, taps: number): Promise<number[]> {
  const table = await HeistTable.open(url);
  const times = await withPage(browser, PHONE, async (page) => {
    await remember(page, { guidance: 'off' });
    await page.goto(`${url}/${table.code}`);
    await page.getByLabel('Your name').fill(at(names, 0));
    await page.keyboard.press('Enter');
    await table.host.until(() => table.host.table.players.length > 0);
    await table.start();

    const spots = [];
    for (const name of names.slice(1)) {
      spots.push(await centreOf(page.getByRole('button', { name: `Aim at ${name}` })));
    }
    const ring = page.getByRole('list', { name: 'The table' });
    const responses: JSHandle<Tap[]> = await ring.evaluateHandle(watchTaps);
    await slowCpu(page);
    for (let tap = 0; tap < taps; tap++) {
      const index = (tap * 5) % spots.length;
      await page.touchscreen.tap(...at(spots, index));
      await table.host.until(() => at(table.view.robbers, 0).aim === index + 1);
      await sleep(BETWEEN_TAPS_MS);
    }
    await page.waitForFunction(([all, count]) => all[count - 1]?.drawnAt, [
      responses,
      taps,
    ] as const);
    return (await responses.jsonValue()).map(
      ({ touchedAt, drawnAt = Number.NaN, shownAt }) => Math.max(drawnAt, shownAt) - touchedAt,
    );
  });
  table.close();
  return times;
}

async function centreOf(button: Locator): Promise<[x: number, y: number]> {
  // Waits until it has stopped moving, and nothing covers it.
  await button.tap({ trial: true });
  const box = await button.boundingBox();
  if (!box) throw new Error(`${button} has left the page`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

interface Tap {
  readonly touchedAt: number;
  /** When the main thread had painted a ring whose words, "Aiming at…", had changed. */
  drawnAt?: number;
  /** When the first frame after the tap reached the screen, by Event Timing, to the nearest 8 ms. */
  shownAt: number;
}

/** Runs in the page. */
function watchTaps(ring: Element): Tap[] {
  const responses: Tap[] = [];
  addEventListener(
    'pointerdown',
    ({ timeStamp }) => {
      const response: Tap = { touchedAt: timeStamp, shownAt: 0 };
      responses.push(response);
      const before = ring.textContent;
      requestAnimationFrame(function look() {
        if (ring.textContent === before) requestAnimationFrame(look);
        // A task that is queued during a frame runs once it is painted.
        else setTimeout(() => Object.assign(response, { drawnAt: performance.now() }));
      });
    },
    true,
  );
  const everyEvent = { type: 'event', durationThreshold: 16 };
  new PerformanceObserver((list) => {
    for (const { name, startTime, duration } of list.getEntries()) {
      const response = responses.findLast(({ touchedAt }) => touchedAt <= startTime);
      if (response && name === 'click') response.shownAt = startTime + duration;
    }
  }).observe(everyEvent);
  return responses;
}
