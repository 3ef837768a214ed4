import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { FakeClock } from '../../test/fake-clock.ts';
import { howToInstall } from './program.ts';
import { FIRST_RETRY_MS, LONGEST_RETRY_MS, Tunnel } from './tunnel.ts';

test('a tunnel that keeps dying is tried again ever more slowly, up to a limit', async () => {
  const clock = new FakeClock();
  const tunnel = new Tunnel(createServer(), clock, 'echo no route to port {port}');
  onTestFinished(() => tunnel.stop());
  const waits = [];
  let down = once(tunnel, 'down');
  await tunnel.start();
  for (let deaths = 0; deaths < 8; deaths++) {
    const [lastLine, retryMs] = await down;
    expect([tunnel.status, lastLine]).toEqual(['down', expect.stringMatching(/port \d+$/)]);
    waits.push(retryMs / FIRST_RETRY_MS);
    down = once(tunnel, 'down');
    await clock.advance(retryMs);
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, ...Array(2).fill(LONGEST_RETRY_MS / FIRST_RETRY_MS)]);
});

test('each system is told its own way to install cloudflared', () => {
  expect(['darwin', 'win32', 'linux'].map((system) => howToInstall(system))).toEqual(
    ['brew', 'winget', '.deb'].map((word) => expect.stringContaining(word)),
  );
});
