import { games } from '../../packages/rules/src/index.ts';
import { expect } from '../support/party.ts';
import { NAMES } from './device.ts';

const MOST_STEPS = 300;

/** A table of extras, with a person narrating and no clock. A device can take any place at it. */
export class Table {
  static async open(party, { game, seats, settings = {} }) {
    const table = new Table();
    const created = await fetch(`${party.baseURL}api/rooms`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ game }),
    });
    const { code, hostToken } = await created.json();
    Object.assign(table, { code, hostToken, game, players: [] });
    party.code = code;
    table.host = await party.connect({ hostToken });
    for (const name of NAMES.slice(0, seats)) table.players.push(await party.extra(name));
    await table.host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
    for (const [name, value] of Object.entries(settings))
      await table.host.send({ type: 'setSetting', name, value });
    return table;
  }

  get view() {
    return this.host.table.match.view;
  }

  get phase() {
    const { phase } = this.view;
    return this.host.table.match.winners ? 'curtain' : (phase.name ?? phase);
  }

  seat(device, player, { isHost = false } = {}) {
    const seat = { [`seat.${this.code}`]: player.credentials.seatToken };
    return device.visit(this.code, isHost ? { ...seat, ...this.#hosting() } : seat);
  }

  show(device) {
    return device.visit(`${this.code}/narrator`, this.#hosting());
  }

  #hosting() {
    return { [`host.${this.code}`]: this.hostToken };
  }

  catchUp() {
    return Promise.all([this.host, ...this.players].map((one) => one.catchUp()));
  }

  async end() {
    await this.host.catchUp();
    if (this.host.table.match) await this.host.sendNow({ type: 'endMatch' });
  }

  /** The server's seed is always the same, and so is what each player adds to it. */
  async start(options) {
    await this.host.catchUp();
    const { commitment } = this.host.table;
    for (const player of this.players)
      await player.attempt({ type: 'contribute', commitment, randomness: '0'.repeat(32) });
    await this.host.sendNow({ type: 'start', ...options });
    await this.catchUp();
  }

  /** A beat may have passed by itself, and then the refusal does no harm. */
  narrate() {
    const { turn } = this.host.table;
    const [action] = games[this.game].calls(this.view);
    return this.host.attempt(action ? { type: 'call', turn, action } : { type: 'next', turn });
  }

  /**
   * Plays to the curtain call, and yields at each step. Of the moves that are `wanted`, the first
   * that anyone can make is made; when there is none, the narrator moves the match on.
   */
  async *playOn(...wanted) {
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      await this.catchUp();
      yield;
      if (this.phase === 'curtain') return;
      const [move] = wanted.flatMap((isWanted) =>
        this.players.flatMap((player) =>
          player.choices
            .filter((action) => isWanted(action, player.seat))
            .map((action) => ({ player, action })),
        ),
      );
      const { turn } = this.host.table;
      if (move) await move.player.attempt({ type: 'act', turn, action: move.action });
      else await this.narrate();
    }
    throw new Error('the match did not end');
  }

  /** Waits for what only time brings. */
  async until(isSo) {
    await expect.poll(() => isSo(this.view), { intervals: [20] }).toBeTruthy();
  }
}
