// @module-tag long
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { bundled, childServer, launch, serverArgs } from './child-server.ts';
import { Device } from './device.ts';
import { gather, lock, post, startedMatch } from './local-server.ts';
import { reserve } from './raw.ts';
import { scratchDir } from './scratch.ts';

const bundle = bundled();

async function expectOneLine(args: string[], line: RegExp) {
  const { exited, output } = launch(process.execPath, args);
  expect(await exited).not.toBe(0);
  expect(output.stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
}

test('killed just after a deal, the server returns with the same code, seats and cards, paused', async () => {
  const args = serverArgs(bundle, scratchDir());
  const first = await childServer(args);
  const { code, phones } = await startedMatch(first.url, 4, { game: 'heist' });
  await phones[0].act({ type: 'aim', target: 2 });
  const { view, seats } = phones[0].table.match;
  await first.kill('SIGKILL');

  const { url } = await childServer(args);
  const back = [];
  for (const phone of phones) back.push(await Device.join(url, code, phone.credentials));
  expect(back.map(({ secrets }) => secrets.view)).toEqual(
    phones.map(({ secrets }) => secrets.view),
  );
  expect(back[0].table.match).toMatchObject({ view, seats, clock: { reason: 'restart' } });
  await back[0].until(() => 'origin' in back[0].table.match.clock);
});

test('SIGTERM stops it cleanly, even with a deaf phone and a join half done', async () => {
  const { url, kill, output } = await childServer(serverArgs(bundle, scratchDir()));
  const { code, host, phones } = await gather(url);
  phones[0].socket.pause();
  await reserve(url, code);
  expect(await kill('SIGTERM')).toBe(0);
  await host.closed();
  expect(host.closeCode).toBe(4001);
  const lines = output.stderr.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(['serving', 'stopped']);
  phones[0].socket.terminate();
});

test('a second server on the same port or data directory is refused in one line', async () => {
  const dataDir = scratchDir();
  const { url } = await childServer(serverArgs(bundle, dataDir));
  const { port } = new URL(url);
  await expectOneLine(serverArgs(bundle, dataDir), /another Standoff server is using/);
  await expectOneLine(serverArgs(bundle, dataDir, ['--port', port]), /port \d+ is in use/);
  expect((await post(`${url}/api/rooms`)).status).toBe(201);
});

// The system refuses the server's writes, as a full disk would. Only Linux can lift that again.
test.runIf(process.platform === 'linux')(
  'when writes fail the table pauses and says why, then resumes by itself with nothing lost',
  async () => {
    const args = serverArgs(bundle, scratchDir());
    const { url, child, kill } = await childServer(args);
    const limitFiles = (size) =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${size}:`]);
    const { code, host, phones } = await startedMatch(url);
    await host.must({ type: 'setTempo', pace: 'untimed' });
    await phones[0].act(lock('charge'));

    limitFiles(0);
    expect(await phones[1].act(lock('guard'))).toEqual({ ok: false, reason: 'storageFailed' });
    expect(phones[1].table.match.clock).toMatchObject({ reason: 'storage' });
    expect((await post(`${url}/api/rooms`)).status).toBe(503);

    limitFiles('unlimited');
    await phones[1].until(() => 'origin' in phones[1].table.match.clock);
    expect(await phones[1].act(lock('guard'))).toEqual({ ok: true });
    await kill();
    const { table } = await Device.join((await childServer(args)).url, code);
    expect(table.match.view.plays).toMatchObject([{ move: 'charge' }, { move: 'guard' }]);
  },
);
