import './websocket.ts';
import { randomBytes } from 'node:crypto';
import { Client } from '@colyseus/sdk';
import { expect } from '@playwright/test';
import { HeatsReader } from '../../packages/protocol/src/heats.ts';
import { readTable, TableState } from '../../packages/protocol/src/state.ts';
import { games } from '../../packages/rules/src/index.ts';

/** Someone at the table without a browser, to fill seats cheaply. */
export class Extra {
  identity = null;
  mine = null;
  closeCode = null;

  static async join(baseURL, code, credentials = { seatToken: randomBytes(24).toString('hex') }) {
    const extra = new Extra();
    extra.credentials = credentials;
    extra.room = await new Client(baseURL).joinById(code, credentials, TableState);
    extra.room.reconnection.enabled = false;
    const reader = new HeatsReader();
    extra.room.onMessage('*', (type, message) => {
      if (type === 'identity') extra.identity = message;
      if (type === 'party' || type === 'lastWords') extra[type] = message;
      if (type === 'heats') extra.heats = reader.read(message);
      if (type === 'secrets') extra.mine = message.view;
    });
    extra.room.onLeave((code) => (extra.closeCode = code));
    await extra.catchUp();
    return extra;
  }

  get table() {
    return readTable(this.room.state);
  }

  get seat() {
    return this.table.match.seats.findIndex(({ player }) => player === this.identity.player);
  }

  get choices() {
    const { game, match } = this.table;
    if (!this.mine) return [];
    if (!match.view.heats) return games[game].choices(match.view, this.mine, this.seat);
    const [{ heat, view }] = this.heats;
    const seat = match.view.heats[heat].seats.indexOf(this.seat);
    return this.mine.heat === heat ? games[game].choices(view, this.mine.mine, seat) : [];
  }

  /** A reply comes after all that the server sent before it. */
  catchUp() {
    return this.attempt({ type: 'ping' });
  }

  /** An extra can outrun the server's limit on messages, and then it tries again. */
  async attempt(command) {
    if (this.closeCode) throw new Error(`an extra's socket closed with ${this.closeCode}`);
    let reply = null;
    const ask = async () => {
      reply = await this.room.request('command', command);
      return reply.reason;
    };
    if ((await ask()) === 'tooFast') await expect.poll(ask).not.toBe('tooFast');
    return reply;
  }

  async send(command) {
    const reply = await this.attempt(command);
    if (!reply.ok) throw new Error(`${JSON.stringify(command)} was refused: ${reply.reason}`);
  }

  /** Sends a command that names the turn. */
  async sendNow(command) {
    await this.catchUp();
    await this.send({ ...command, turn: this.table.turn });
  }

  /** As the host, cuts a beat short. If the beat has just ended by itself, nothing else is skipped. */
  async endBeat() {
    await this.catchUp();
    const reply = await this.attempt({ type: 'next', kind: 'beat', turn: this.table.turn });
    if (!reply.ok) expect(reply.reason).toBe('stale');
  }

  act(action) {
    return this.sendNow({ type: 'act', action });
  }

  leave() {
    this.room.connection.close();
  }
}
