import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { HeistTable } from './heist-table.ts';
import { remember, slowCpu, TV, withPage } from './page.ts';
import { frameTimes, MAIN_THREAD_MARK, TRACE_CATEGORIES, type TraceEvent } from './trace.ts';

/** For the set to load and the cast to walk in, which are no part of the bang. */
const SETTLE_MS = 1_500;
const HURRIED_BEAT_MS = 400;

/** The big screen's time for each frame, from the warning to the end of the payout. */
export async function timeFrames(
  browser: Browser,
  url: string,
  isHurried: boolean,
): Promise<number[]> {
  const table = await HeistTable.open(url);
  const trace = await withPage(browser, TV, async (page) => {
    await remember(page, { guidance: 'off', [`host.${table.code}`]: table.hostToken });
    await page.goto(`${url}/${table.code}/narrator`);
    await table.start();
    await page.getByRole('list', { name: 'The table' }).waitFor({ state: 'attached' });
    await sleep(SETTLE_MS);
    await slowCpu(page);
    await browser.startTracing(page, { categories: TRACE_CATEGORIES });
    await page.evaluate((name) => void performance.mark(name), MAIN_THREAD_MARK);
    await playBang(table, isHurried);
    return browser.stopTracing();
  });
  table.close();
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(trace.toString());
  return frameTimes(traceEvents);
}

async function playBang(table: HeistTable, isHurried: boolean): Promise<void> {
  const { host } = table;
  await host.must({ type: 'call', turn: host.table.turn, action: { type: 'warn' } });
  await host.must({ type: 'setTempo', narrator: 'automatic' });
  const cutBeat = () => host.send({ type: 'next', turn: host.table.turn });
  const hurrying = isHurried ? setInterval(cutBeat, HURRIED_BEAT_MS) : undefined;
  await host.until(() => table.view.round > 1);
  clearInterval(hurrying);
}
