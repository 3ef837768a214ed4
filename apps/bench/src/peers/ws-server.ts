// The floor: JSON over `ws`, with deadlines and a heartbeat, and no validation, reply or storage.
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import * as duel from './duel.ts';

/** Standoff gives a ping as long to be answered, but pings only at every second beat. */
const HEARTBEAT_MS = 5_000;

export type WsRequest = { type: 'start' } | { type: 'lock'; move: duel.Move };
export type WsNews =
  | { locked: number }
  | { phase: duel.Phase; round: number }
  | { phase: 'reveal'; seats: [played: string, energy: number, hits: number][] };

interface Room {
  readonly board: ReturnType<typeof duel.newBoard>;
  readonly locks: duel.Locks;
  readonly pace: duel.Pace;
  readonly sockets: WebSocket[];
  deadline?: NodeJS.Timeout;
}

const rooms = new Map<string, Room>();
const unanswered = new Set<WebSocket>();

function broadcast(room: Room, news: WsNews): void {
  const text = JSON.stringify(news);
  for (const socket of room.sockets) socket.send(text);
}

function enterPhase(room: Room): void {
  const { phase, round, duellists } = room.board;
  broadcast(
    room,
    phase === 'reveal'
      ? { phase, seats: duellists.map(({ played, energy, hits }) => [played, energy, hits]) }
      : { phase, round },
  );
  clearTimeout(room.deadline);
  const ms = duel.durationOf(room.board, room.pace);
  if (ms === null) return;
  room.deadline = setTimeout(() => {
    duel.expire(room.board, room.locks);
    enterPhase(room);
  }, ms);
}

function obey(room: Room, seat: number, request: WsRequest): void {
  if (request.type === 'start') {
    duel.start(room.board);
    enterPhase(room);
  } else if (duel.lock(room.board, room.locks, seat, request.move)) {
    if (room.board.phase === 'choose') broadcast(room, { locked: seat });
    else enterPhase(room);
  }
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});

server.on('connection', (socket, { url = '' }) => {
  const [, pace, id = ''] = url.split('/') as [string, duel.Pace, string?];
  const room = rooms.get(id) ?? { board: duel.newBoard(), locks: [null, null], pace, sockets: [] };
  rooms.set(id, room);
  const seat = room.sockets.push(socket) - 1;
  socket.on('message', (data) => obey(room, seat, JSON.parse(String(data))));
  socket.on('pong', () => unanswered.delete(socket));
  socket.on('close', () => {
    unanswered.delete(socket);
    clearTimeout(room.deadline);
    rooms.delete(id);
  });
});

setInterval(() => {
  for (const socket of unanswered) socket.terminate();
  for (const socket of server.clients) {
    unanswered.add(socket);
    socket.ping();
  }
}, HEARTBEAT_MS);
