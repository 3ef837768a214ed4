import { cpSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Device } from './device.ts';
import { createRoom, localServer, lock, startedMatch } from './local-server.ts';
import { scratchDir } from './scratch.ts';

const TABLES = 12;

/** Starts a server on a copy of a data folder, whose database has been cut short. */
async function serveCut(original: string, lengthOf: (size: number) => number) {
  const dataDir = scratchDir();
  cpSync(original, dataDir, { recursive: true });
  const file = join(dataDir, 'standoff.db');
  truncateSync(file, lengthOf(statSync(file).size));
  const server = await localServer({ dataDir });
  await server.restored;
  const setAside = server
    .errors()
    .filter(({ msg }) => msg === 'setting a damaged table aside')
    .map(({ table }) => table);
  const statusOf = async (code) => (await fetch(`${server.url}/api/rooms/${code}`)).status;
  return { ...server, setAside, statusOf };
}

test('a database that has lost its end keeps the tables that it can, and names the rest', async () => {
  const first = await localServer();
  const codes = [];
  for (let count = 0; count < TABLES; count++) {
    const { code, phones } = await startedMatch(first.url);
    await phones[0].act(lock('charge'));
    codes.push(code);
  }
  await first.stop();

  for (const bytes of [100, 3_000, 5_000]) {
    const server = await serveCut(first.dataDir, (size) => size - bytes);
    const { url, setAside, statusOf } = server;
    expect(setAside.length).toBeGreaterThan(0);
    expect(setAside.length).toBeLessThan(TABLES / 2);
    for (const code of codes) {
      if (setAside.includes(code)) expect(await statusOf(code)).toBe(404);
      else expect((await Device.join(url, code)).table.match.view.locked).toEqual([true, false]);
    }
    await createRoom(url);
    await server.stop();
    expect(readdirSync(server.dataDir).join()).toContain('standoff.db.damaged-');
  }
});

test("a table is set aside if the end that was lost held its match's log", async () => {
  const first = await localServer({ limits: { messagesPerSecond: 1_000 } });
  const { code, host, phones } = await startedMatch(first.url);
  await host.must({ type: 'pause' });
  for (let said = 0; said < 60; said++) {
    await first.clock.advance(2_000);
    await phones[0].must({ type: 'chat', text: 'x'.repeat(80) });
  }
  await first.stop();
  const { setAside, statusOf } = await serveCut(first.dataDir, (size) => size - 100);
  expect([await statusOf(code), setAside]).toEqual([404, [code]]);
});

test('a database that is cut to nothing starts empty, with a warning', async () => {
  const first = await localServer();
  await first.stop();
  expect(first.lines.join()).not.toContain('cut to nothing');
  const { lines } = await serveCut(first.dataDir, () => 0);
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 40, msg: expect.stringContaining('cut to nothing') }),
  );
});
