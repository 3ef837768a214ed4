import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

/** A way to a server on loopback, which delays all that passes by half a round trip each way. */
export async function delayingProxy(
  serverUrl: string,
  roundTripMs: number,
): Promise<{ url: string; close(): void }> {
  function relay(from: Socket, to: Socket): void {
    // Timers of one length fire in the order in which they were set.
    from.on('data', (chunk) => setTimeout(() => to.write(chunk), roundTripMs / 2));
    from.on('close', () => setTimeout(() => to.destroy(), roundTripMs / 2));
    from.on('error', () => from.destroy());
  }
  const port = Number(new URL(serverUrl).port);
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port, noDelay: true });
    relay(client, server);
    relay(server, client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { url, close: () => proxy.close() };
}
