import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { recordedLog, scratchDir } from '../../test/scratch.ts';
import { alone } from '../directory/cluster.ts';
import { defaultLimits } from '../limits.ts';
import { Metrics } from '../metrics.ts';
import { createApp } from './app.ts';

test("the machine's addresses are told to its own browser, and not to one behind a proxy", async () => {
  const addresses = ['http://192.168.1.20:2567/', 'http://10.8.0.2:2567/'];
  const app = createApp({
    webDir: scratchDir(),
    cluster: alone(),
    limits: defaultLimits,
    log: recordedLog().log,
    metrics: new Metrics(),
    tunnel: { status: 'off', address: null, carried: () => false },
    isReady: () => true,
    addresses: () => addresses,
  });
  const server = createServer(app).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/api/server`;
  const ask = async (headers) => (await (await fetch(url, { headers })).json()).addresses;
  expect(await ask({})).toEqual(addresses);
  expect(await ask({ 'X-Forwarded-For': '192.0.2.1' })).toEqual([]);
});
