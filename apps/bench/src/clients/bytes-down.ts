import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { sum } from '../statistics.ts';

const sockets: Socket[] = [];
let counted = 0;
subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));

/** What this process's sockets have received since this was last called, framing included. */
export function takeBytesDown(): number {
  const bytes = sum(sockets.map(({ bytesRead }) => bytesRead)) - counted;
  counted += bytes;
  return bytes;
}
