import { isDeepStrictEqual } from 'node:util';
import type { Credentials, TableView } from '@standoff/protocol';
import { games, type Random, range, settingCombinations } from '@standoff/rules';
import { Device } from './device.ts';
import { gather } from './local-server.ts';

/** A move that was sent and not refused. One whose answer was lost may have counted, or not. */
interface Attempt {
  readonly move: object;
  acknowledged: boolean;
}

/** One table of the chaos run, whose players choose at random from what the game offers. */
export class ChaosTable {
  readonly attempts: Attempt[] = [];
  code = '';
  cuts = 0;
  ending: TableView | null = null;
  /** The host first, and then the seats. */
  #credentials: Credentials[] = [];
  #devices: Device[] = [];
  #url = '';

  constructor(
    readonly game: string,
    readonly random: Random,
  ) {}

  async open(url: string) {
    const game = games[this.game];
    const settings = this.random.pick(settingCombinations(game));
    const { min, max } = game.seats(settings);
    const seats = this.random.int(min, Math.min(max, min + 1));
    const { code, host, phones, start } = await gather(url, seats, { game: this.game, settings });
    await start();
    this.code = code;
    this.#url = url;
    this.#devices = [host, ...phones];
    this.#credentials = this.#devices.map(({ credentials }) => credentials);
  }

  async rejoin(url: string) {
    this.#url = url;
    this.#devices = await Promise.all(range(0, this.#devices.length - 1).map((i) => this.#join(i)));
    await this.#devices[0].send({ type: 'resume' });
  }

  /** Plays until the match ends. It throws if the server dies first. */
  async play(onMove: () => void) {
    for (let steps = 0; steps < 20_000; steps++) {
      const { table } = this.#devices[0];
      if (table.match.winners) {
        this.ending = table;
        return void (await Promise.all(this.#devices.map((device) => device.cut())));
      }
      await this.#step();
      onMove();
    }
    throw new Error(`the ${this.game} at ${this.code} does not end`);
  }

  /** Whether the log has every acknowledged move once, in order, and no move that was not sent. */
  accountsFor(log: object[]) {
    const moves = log
      .filter(({ type }) => type === 'act' || type === 'timeout')
      .map(({ at: _at, ...move }) => move);
    // Each way of explaining the attempts so far has used up some number of the log's moves.
    let used = [0];
    for (const { move, acknowledged } of this.attempts) {
      const counted = used.filter((n) => isDeepStrictEqual(moves[n], move)).map((n) => n + 1);
      used = [...new Set(acknowledged ? counted : [...used, ...counted])];
    }
    return used.includes(moves.length);
  }

  async #step() {
    const { index, command, move } = this.#choose();
    const device = this.#devices[index];
    if (device.closeCode !== undefined) throw new Error('the connection is gone');
    const attempt = { move, acknowledged: false };
    this.attempts.push(attempt);
    const answer = device.send({ ...command, turn: device.table.turn });
    if (this.random.fraction() < 0.02) {
      this.cuts++;
      await Promise.allSettled([answer, device.cut()]);
      this.#devices[index] = await this.#join(index);
      return;
    }
    const reply = await answer;
    if (reply.ok) attempt.acknowledged = true;
    else this.attempts.pop();
    if (reply.reason === 'serverFault') throw new Error('the server had a fault');
  }

  /** The host hurries the match along, so that nobody waits for real deadlines. */
  #choose() {
    const options = this.#devices.slice(1).flatMap(({ table, secrets }, seat) => {
      const isCurrent = secrets.view && secrets.turn <= table.turn;
      const actions = isCurrent
        ? games[this.game].choices(table.match.view, secrets.view, seat)
        : [];
      return actions.map((action) => ({
        index: seat + 1,
        command: { type: 'act', action },
        move: { type: 'act', actor: seat, action: games[this.game].action.parse(action) },
      }));
    });
    const next = { index: 0, command: { type: 'next' }, move: { type: 'timeout' } };
    return options.length > 0 && this.random.fraction() < 0.85 ? this.random.pick(options) : next;
  }

  #join(index: number) {
    return Device.join(this.#url, this.code, this.#credentials[index]);
  }
}
