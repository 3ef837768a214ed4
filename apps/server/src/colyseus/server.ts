import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { LocalDriver, LocalPresence, matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import type { Redis } from 'ioredis';
import type { WebSocket } from 'ws';
import type { Metrics } from '../metrics.ts';
import type { Services } from '../table/table.ts';
import { AUDIENCE_ROOM_TYPE, AudienceRoom } from './audience-room.ts';
import { GuardedSocket } from './guarded-socket.ts';
import { ROOM_TYPE, TableRoom } from './table-room.ts';

/** The other processes, if there are any. */
export interface Peers {
  /** Opens a line to the Redis at which Colyseus finds their rooms. */
  readonly newRedisClient?: () => Redis;
  /** Passes a WebSocket on to the process that has the room. False if that is no other process. */
  relay(upgrade: IncomingMessage, roomId: string): boolean;
}

/** `…/PROCESS/ROOM?sessionId=…`, and nothing more: Colyseus's own reconnection is never used. */
const socketPath =
  /^(?:\/[\w.~%-]+)*\/[\w-]+\/([A-Z]+(?:-[\w-]+)?)\?sessionId=([\w-]+)(?:&skipHandshake=1)?$/;

class GuardedTransport extends WebSocketTransport {
  constructor({ limits, clock }: Services, metrics: Metrics) {
    super({
      noServer: true,
      WebSocket: GuardedSocket as TransportOptions['WebSocket'],
      maxPayload: limits.messageBytes,
      // Each socket has a `Heartbeat` of its own.
      pingInterval: 0,
    });
    this.wss.prependListener('connection', (socket: WebSocket, request: IncomingMessage) =>
      (socket as GuardedSocket).setUp(request.socket, limits, metrics, clock),
    );
  }
}

/**
 * Starts Colyseus on the sockets of `http`, and returns a function that stops it. Its own HTTP
 * routes are never mounted, because `listen` is never called. Its matchmaker is global, so a
 * process runs one server at a time.
 */
export async function startColyseus(
  http: HttpServer,
  peers: Peers,
  services: Services,
  metrics: Metrics,
): Promise<() => Promise<void>> {
  const transport = new GuardedTransport(services, metrics);
  transport.attachToServer(http, { filter: (upgrade) => admitUpgrade(upgrade, peers) });
  const backend = await backendFor(peers);
  // What Colyseus reports as errors is what any stranger can cause, such as an oversized frame.
  const debug = (message: unknown): void => services.log.debug(String(message));
  const logger = { trace: debug, debug, info: debug, warn: debug, error: debug };
  const server = new Server({ transport, ...backend, logger, gracefullyShutdown: false });
  server.define(ROOM_TYPE, TableRoom);
  server.define(AUDIENCE_ROOM_TYPE, AudienceRoom);
  await matchMaker.accept();
  metrics.gauge('connections', 'Connections to tables.', () => matchMaker.stats.local.ccu);
  return () => server.gracefullyShutdown(false);
}

/** The code for Redis is loaded only by a server that uses it. */
async function backendFor({ newRedisClient: open }: Peers): Promise<ServerOptions> {
  if (!open) return { presence: new LocalPresence(), driver: new LocalDriver() };
  const { RedisPresence } = await import('@colyseus/redis-presence');
  const { RedisDriver } = await import('@colyseus/redis-driver');
  return { presence: new RedisPresence(open()), driver: new RedisDriver(open()) };
}

/** Only the holder of a reservation gets a socket. */
function admitUpgrade(upgrade: IncomingMessage, peers: Peers): boolean {
  const { url = '', socket } = upgrade;
  const [, roomId = '', sessionId = ''] = socketPath.exec(url) ?? [];
  if (matchMaker.getLocalRoomById(roomId)?.hasReservedSeat(sessionId)) return true;
  socket.on('error', () => socket.destroy());
  if (peers.relay(upgrade, roomId)) return false;
  socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () =>
    socket.destroy(),
  );
  return false;
}
