import './node-socket.ts';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Client as ColyseusClient } from '@colyseus/sdk';
import { Client as BoardgameClient } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { WebSocket } from 'ws';
import { boardgameDuel } from '../peers/boardgame-game.ts';
import { BoardState } from '../peers/colyseus-state.ts';
import { type Board, durationOf } from '../peers/duel.ts';
import type { WsNews, WsRequest } from '../peers/ws-server.ts';
import { type OpenPair, SEATS, type See } from './duel-client.ts';

function show(see: See, seat: number, board: Board): void {
  see(seat, board.phase, [...board.duellists][seat]?.energy ?? 0);
}

export const openWs: OpenPair = async (url, pace, see) => {
  const address = `${url}/${pace}/${randomUUID().slice(-12)}`;
  const sockets: WebSocket[] = [];
  for (const seat of SEATS) {
    let energy = 0;
    const socket = new WebSocket(address).on('message', (data) => {
      const news: WsNews = JSON.parse(String(data));
      if ('seats' in news) energy = news.seats[seat]?.[1] ?? 0;
      if ('round' in news && news.round === 1) energy = 0;
      if ('phase' in news) see(seat, news.phase, energy);
    });
    await once(socket, 'open');
    sockets.push(socket);
  }
  const send = (seat: number, request: WsRequest) => sockets[seat]?.send(JSON.stringify(request));
  return {
    start: () => send(0, { type: 'start' }),
    lock: (seat, move) => send(seat, { type: 'lock', move }),
    close() {
      for (const socket of sockets) socket.close();
    },
  };
};

export const openColyseus: OpenPair = async (url, pace, see) => {
  const first = await new ColyseusClient(url).create('duel', { pace }, BoardState);
  const rooms = [first, await new ColyseusClient(url).joinById(first.roomId, {}, BoardState)];
  for (const [seat, room] of rooms.entries()) room.onStateChange((board) => show(see, seat, board));
  return {
    start: () => first.send('start'),
    lock: (seat, move) => rooms[seat]?.send('lock', move),
    close() {
      for (const room of rooms) void room.leave();
    },
  };
};

export const openBoardgame: OpenPair = async (url, pace, see) => {
  const matchID = randomUUID().slice(-12);
  const socketOpts = { transports: ['websocket'], forceNew: true };
  const clients = SEATS.map((seat) =>
    BoardgameClient({
      game: boardgameDuel,
      multiplayer: SocketIO({ server: url, socketOpts }),
      matchID,
      playerID: String(seat),
      debug: false,
    }),
  );

  let timed: Board['phase'] | undefined;
  let deadline: NodeJS.Timeout | undefined;
  function keepTime(board: Board): void {
    if (board.phase === timed) return;
    timed = board.phase;
    clearTimeout(deadline);
    const ms = durationOf(board, pace);
    if (ms !== null) deadline = setTimeout(() => clients[0]?.moves.expire?.(), ms);
  }

  for (const [seat, client] of clients.entries()) {
    await new Promise<void>((synced) => {
      client.subscribe((state) => {
        if (!state) return;
        synced();
        if (seat === 0) keepTime(state.G.board);
        show(see, seat, state.G.board);
      });
      client.start();
    });
  }
  return {
    start: () => clients[0]?.moves.start?.(),
    lock: (seat, move) => clients[seat]?.moves.lock?.(move),
    close() {
      for (const client of clients) client.stop();
      clearTimeout(deadline);
    },
  };
};
