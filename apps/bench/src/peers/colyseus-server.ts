// Colyseus as its documentation has it: a schema, the room's clock, and no setting changed.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, type Delayed, Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { BoardState, DuellistState } from './colyseus-state.ts';
import * as duel from './duel.ts';

class DuelRoom extends Room<{ state: BoardState }> {
  override maxClients = 2;
  readonly #locks: duel.Locks = [null, null];
  #pace: duel.Pace = 'quick';
  #deadline: Delayed | undefined;

  override onCreate({ pace }: { pace: duel.Pace }): void {
    this.#pace = pace;
    this.state = new BoardState({ phase: 'lobby', round: 0, scored: false });
    this.onMessage('start', () => {
      duel.start(this.state);
      this.#enterPhase();
    });
    this.onMessage('lock', (client: Client, move: duel.Move) => {
      const isTaken = duel.lock(this.state, this.#locks, this.clients.indexOf(client), move);
      if (isTaken && this.state.phase !== 'choose') this.#enterPhase();
    });
  }

  override onJoin(): void {
    this.state.duellists.push(new DuellistState(duel.newDuellist()));
  }

  #enterPhase(): void {
    this.#deadline?.clear();
    const ms = duel.durationOf(this.state, this.#pace);
    if (ms === null) return;
    this.#deadline = this.clock.setTimeout(() => {
      duel.expire(this.state, this.#locks);
      this.#enterPhase();
    }, ms);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('duel', DuelRoom);
await server.listen(0, '127.0.0.1');
const { port } = http.address() as AddressInfo;
console.log(`http://127.0.0.1:${port}`);
