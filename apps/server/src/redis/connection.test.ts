import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { recordedLog } from '../../test/scratch.ts';
import { RedisConnection } from './connection.ts';
import { forgivingClient } from './forgiving-client.ts';

/** Notes the name that a client asks for, and has no certificate to give it. */
async function tlsServer() {
  const server = createServer({
    SNICallback(servername, answer) {
      server.emit('asked', servername);
      answer(new Error('no certificate'));
    },
  });
  const name = once(server, 'asked').then(([servername]) => servername);
  await once(server.listen(0, 'localhost'), 'listening');
  onTestFinished(() => void server.close());
  return { url: new URL(`rediss://localhost:${server.address().port}`), name };
}

test('over TLS, the store’s line names the server that it wants', async () => {
  const { url, name } = await tlsServer();
  await expect(RedisConnection.open(url)).rejects.toThrow('cannot use Redis');
  expect(await name).toBe('localhost');
});

test('so do the lines of Colyseus', async () => {
  const { url, name } = await tlsServer();
  const client = forgivingClient(url, recordedLog().log);
  onTestFinished(() => client.disconnect());
  expect(await name).toBe('localhost');
});
