import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { PacedSocket } from './paced-socket.ts';

/** Real sockets on loopback, with a fake clock. */
async function pair() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: PacedSocket });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => {
    vi.useRealTimers();
    client.terminate();
    server.close();
  });
  return { socket, client };
}

test('the round trip is the median of the last five, and a pong unasked for is not one', async () => {
  const { socket, client } = await pair();
  const medians = [];
  for (const ms of [40, 900, 42, 200, 200, 200]) {
    socket.ping();
    vi.advanceTimersByTime(ms);
    await once(socket, 'pong');
    medians.push(socket.roundTripMs);
  }
  expect(medians).toEqual([40, 40, 42, 42, 200, 200]);
  for (let count = 0; count < 5; count++) {
    client.pong();
    await once(socket, 'pong');
  }
  expect(socket.roundTripMs).toBe(200);
});

test('a hold keeps frames back, in order, but not the pings that measure the round trip', async () => {
  const { socket, client } = await pair();
  const heard = [];
  client.on('message', (data) => heard.push(String(data)));
  socket.hold(100);
  for (const text of ['a', 'b']) socket.send(Buffer.from(text));
  socket.flush();
  await vi.advanceTimersByTimeAsync(99);
  // A pong comes after whatever was written before its ping.
  socket.ping();
  await once(socket, 'pong');
  expect([heard, socket.roundTripMs]).toEqual([[], 0]);
  vi.advanceTimersByTime(1);
  socket.ping();
  await once(socket, 'pong');
  expect(heard).toEqual(['a', 'b']);
});
