// @module-tag long
import { once } from 'node:events';
import { range } from '@standoff/rules';
import { expect, test, vi } from 'vitest';
import { defaultLimits } from '../src/limits.ts';
import { bundled, childServer } from './child-server.ts';
import { createRoom, lock, startedMatch } from './local-server.ts';
import { scratchDir } from './scratch.ts';
import { storedTables } from './stored.ts';

const probe = bundled('./heap-probe.ts');

const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 500 });

/** One table in ten has a match under way, with one phone gone and the rest still connected. */
async function openTables(url: string, count: number) {
  for (let opened = 0; opened < count; opened += 50) {
    await Promise.all(
      range(1, 50).map(async (n) => {
        if (n % 10 > 0) return createRoom(url);
        const { host, phones } = await startedMatch(url);
        await phones[0].act(lock('charge'));
        await host.must({ type: 'pause' });
        return phones[1].cut();
      }),
    );
  }
}

test('after 5,000 tables have come and gone the heap is back within 10%, and no timer is left', {
  timeout: 600_000,
}, async () => {
  const dataDir = scratchDir();
  const { url, child, output } = await childServer(['--expose-gc', probe, dataDir]);
  async function weigh(advance = 0) {
    child.send({ advance });
    return (await once(child, 'message'))[0];
  }
  // The whole server's own, such as its heartbeat.
  const { timers } = await weigh();
  async function expireAll() {
    await weigh(defaultLimits.idleTableMs);
    // Sockets take a moment to close.
    await eventually(async () => expect(await weigh()).toMatchObject({ timers, alarms: 0 }));
    return (await weigh()).heap;
  }

  await openTables(url, 1_000);
  const warm = await expireAll();
  await openTables(url, 5_000);
  const full = await weigh();
  expect(full.alarms).toBe(5_000);
  expect(full.heap).toBeGreaterThan(2 * warm);
  await expireAll();
  await eventually(async () => expect((await weigh()).heap).toBeLessThan(1.1 * warm));
  expect((await storedTables(dataDir)).size).toBe(0);
  expect(output.stderr).toBe('');
});
