import type { Game, LongFormMove } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import * as duel from './duel.ts';

export interface BoardgameState {
  readonly board: duel.Board;
  readonly locks: duel.Locks;
}

/** Both players move at once, and only the server knows enough to play a move. */
function onServer(move: LongFormMove<BoardgameState>['move']): LongFormMove<BoardgameState> {
  return { move, client: false, redact: true, ignoreStaleStateID: true };
}

/** boardgame.io has no timers, so one client keeps the time and sends `expire`. */
export const boardgameDuel: Game<BoardgameState> = {
  name: 'duel',
  disableUndo: true,
  setup: () => ({ board: duel.newBoard(), locks: [null, null] }),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({
    board: G.board,
    locks: G.locks.map((move, seat) => (String(seat) === playerID ? move : null)),
  }),
  moves: {
    start: onServer(({ G }) => duel.start(G.board)),
    expire: onServer(({ G }) => duel.expire(G.board, G.locks)),
    lock: onServer(({ G, playerID }, move: duel.Move) =>
      duel.lock(G.board, G.locks, Number(playerID), move) ? undefined : INVALID_MOVE,
    ),
  },
};
