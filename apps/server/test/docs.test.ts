import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { root } from '../../../scripts/lib/run.mjs';
import { Heartbeat } from '../src/colyseus/heartbeat.ts';
import { launch } from './child-server.ts';
import { localServer, lock, startedMatch } from './local-server.ts';
import { scratchDir } from './scratch.ts';

const read = (path) => readFileSync(join(root, path), 'utf8');
const MOST_FILES = 16;

test('the example in protocol.md plays a Duel with nothing but the stock SDK', async () => {
  const [, example] = /```js\n(.*?)```/s.exec(read('docs/protocol.md'));
  expect(example).not.toContain('@standoff');
  const dir = scratchDir();
  symlinkSync(join(root, 'node_modules'), join(dir, 'node_modules'), 'junction');
  writeFileSync(join(dir, 'duel.mjs'), example);
  const { url } = await localServer();
  const { exited, output } = launch(process.execPath, [join(dir, 'duel.mjs'), url]);
  expect(await exited, output.stderr).toBe(0);
  expect(output.stdout).toBe('Winners: [ 0 ]\n');
});

test('each excerpt in architecture.md is in the file that it names', () => {
  const excerpts = [...read('docs/architecture.md').matchAll(/```ts\n\/\/ (\S+)\n(.*?)```/gs)];
  expect(excerpts.length).toBeGreaterThan(4);
  const flat = (text) => text.replace(/\s+/g, ' ').trim();
  for (const [, file, code] of excerpts) {
    expect(flat(read(`apps/server/src/${file}`))).toContain(flat(code));
  }
});

test(`a move crosses at most ${MOST_FILES} of the server's files, and architecture.md names each`, async () => {
  // A new socket is pinged on the real clock, which would be counted if it fell within the move.
  const pings = vi.spyOn(Heartbeat.prototype, 'ping').mockReturnValue();
  onTestFinished(() => pings.mockRestore());
  const { url } = await localServer();
  const { phones, sync } = await startedMatch(url);
  await phones[0].act(lock('charge'));
  const session = new Session();
  session.connect();
  onTestFinished(() => session.disconnect());
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  await phones[1].act(lock('charge'));
  const { result } = await session.post('Profiler.takePreciseCoverage');
  await sync();

  const crossed = result
    // Reading an export of a module runs a getter in it, under Vitest alone.
    .filter(({ functions }) =>
      functions.some(({ functionName, ranges }) => functionName !== 'get' && ranges[0].count > 0),
    )
    .flatMap(({ url }) => /apps\/server\/src\/(.*)/.exec(url)?.[1] ?? []);
  expect(crossed).toEqual(
    expect.arrayContaining(['colyseus/guarded-socket.ts', 'store/sqlite.ts']),
  );
  expect(crossed.length, crossed.join(' ')).toBeLessThanOrEqual(MOST_FILES);
  expect(crossed.filter((file) => !read('docs/architecture.md').includes(file))).toEqual([]);
});
