import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream/promises';

/** Marks a request that has been passed on once, so that a wrong address cannot make a loop. */
const RELAYED = 'standoff-relayed';

export function isRelayed({ headers }: IncomingMessage): boolean {
  return RELAYED in headers;
}

/**
 * Repeats a WebSocket's request to the process at `address`, then copies bytes both ways unread.
 * Resolves when either side has gone, and rejects only if that process cannot be reached.
 */
export async function relay(
  { url, headers, socket }: IncomingMessage,
  address: string,
  silenceMs: number,
): Promise<void> {
  const { hostname, port } = new URL(`tcp://${address}`);
  const host = hostname.replace(/^\[|\]$/g, '');
  const peer = connect({ host, port: Number(port), noDelay: true, timeout: silenceMs });
  peer.on('timeout', () => peer.destroy(new Error(`${address} is silent`)));
  const fields = Object.entries({ ...headers, [RELAYED]: 1 }).map((field) => field.join(': '));
  peer.write([`GET ${url} HTTP/1.1`, ...fields, '', ''].join('\r\n'), 'latin1');
  let wasReached = false;
  peer.once('connect', () => {
    wasReached = true;
  });
  try {
    await Promise.all([pipeline(socket, peer), pipeline(peer, socket)]);
  } catch (error) {
    if (!wasReached) throw error;
  } finally {
    peer.destroy();
    socket.destroy();
  }
}
