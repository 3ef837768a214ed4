import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Cluster } from '../cluster/cluster.ts';
import type { Metrics } from '../metrics.ts';
import type { Services } from '../table/services.ts';
import { guardedSocket } from './guarded-socket.ts';

/** `…/PROCESS/ROOM?sessionId=…`, and nothing more: Colyseus's own reconnection is never used. */
const socketPath =
  /^(?:\/[\w.~%-]+)*\/[\w-]+\/([A-Z]+(?:-[\w-]+)?)\?sessionId=([\w-]+)(?:&skipHandshake=1)?$/;

/**
 * Starts Colyseus on the sockets of `http`, and returns a function that stops it. Its own HTTP
 * routes are never mounted, because `listen` is never called. Its matchmaker is global, so a
 * process runs one server at a time.
 */
export async function startColyseus(
  http: HttpServer,
  cluster: Cluster,
  { limits, log, clock }: Services,
  metrics: Metrics,
): Promise<() => Promise<void>> {
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: guardedSocket(limits, metrics, clock),
    maxPayload: limits.messageBytes,
    // Its heartbeat pings every socket at once, which stalls a full server. See `Heartbeat`.
    pingInterval: 0,
  });
  transport.attachToServer(http, { filter: (upgrade) => admitUpgrade(upgrade, cluster) });
  // What Colyseus reports as errors is what any stranger can cause, such as an oversized frame.
  const debug = (message: unknown): void => log.debug(String(message));
  const server = new Server({
    transport,
    presence: cluster.presence,
    driver: cluster.driver,
    logger: { trace: debug, debug, info: debug, warn: debug, error: debug },
    gracefullyShutdown: false,
  });
  await matchMaker.accept();
  return () => server.gracefullyShutdown(false);
}

/** Only the holder of a reservation gets a socket. */
function admitUpgrade(upgrade: IncomingMessage, cluster: Cluster): boolean {
  const { url = '', socket } = upgrade;
  const [, roomId = '', sessionId = ''] = socketPath.exec(url) ?? [];
  if (matchMaker.getLocalRoomById(roomId)?.hasReservedSeat(sessionId)) return true;
  socket.on('error', () => socket.destroy());
  if (cluster.relay(upgrade, roomId)) return false;
  socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () =>
    socket.destroy(),
  );
  return false;
}
