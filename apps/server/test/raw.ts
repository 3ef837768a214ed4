import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { WebSocket } from 'ws';
import { post } from './local-server.ts';

/** Sends bytes that no HTTP client would. Gives the status, or null if the server just hangs up. */
export function rawRequest(url: string, lines: string[], body = '') {
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  socket.write(`${lines.join('\r\n')}\r\n\r\n${body}`, 'latin1');
  return new Promise<number | null>((resolve) => {
    socket.on('error', () => resolve(null)).on('close', () => resolve(null));
    socket.once('data', (data) => {
      resolve(Number(String(data).split(' ')[1]));
      socket.resetAndDestroy();
    });
  });
}

export const upgradeHeaders = [
  'Host: localhost',
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
];

/** The path of the socket that a join request has reserved. */
export async function reserve(url: string, code: string, credentials = {}) {
  const response = await post(`${url}/matchmake/joinById/${code}`, credentials);
  const { processId, sessionId } = await response.json();
  return `/${processId}/${code}?sessionId=${sessionId}`;
}

/** A socket that has had its handshake, and has not yet acknowledged it. */
export async function rawSocket(url: string, code: string, credentials = {}) {
  const socket = new WebSocket(url + (await reserve(url, code, credentials)));
  socket.on('error', () => {});
  await once(socket, 'message');
  return socket;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
