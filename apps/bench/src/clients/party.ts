// The program that plays whole tables of any game as people would, or watches one.
import { type Game, type GameId, games } from '@standoff/rules';
import { serve } from '../processes/remote.ts';
import { takeBytesDown } from './bytes-down.ts';
import { createTable, Device } from './device.ts';
import { inParallel } from './in-parallel.ts';
import { nowAndThen, pick, type Thinking } from './now-and-then.ts';

interface Taps {
  /** From each tap until its answer, which follows the new state. */
  readonly answerMs: readonly number[];
  readonly cpuMicroseconds: number;
  readonly bytesDown: number;
}

export interface Manner {
  readonly thinking: Thinking;
  /** With this, the host skips every beat, and ends any wait that has lasted so long. */
  readonly patienceMs?: number;
}

class Party {
  readonly #answerMs: number[] = [];
  #cpu = process.cpuUsage();

  /** Fills a table of each game in the list, with a big screen, and plays match after match. */
  async open(url: string, list: readonly GameId[], manner: Manner) {
    const codes: string[] = [];
    let players = 0;
    await inParallel(list.length, async (index) => {
      const game: Game = games[list[index] ?? 'duel'];
      const { code, hostToken } = await createTable(url, game.id);
      const stage = await Device.join(url, code, { hostToken });
      const { max } = game.seats(game.settings.parse({}));
      for (let seat = 0; seat < max; seat++) {
        this.#play(game, await Device.sit(url, code, `Player ${seat}`), seat, manner.thinking);
      }
      host(stage, manner);
      codes.push(code);
      players += max;
    });
    return { codes, players };
  }

  async watch(url: string, code: string, spectators: number): Promise<void> {
    await inParallel(spectators, () => Device.join(url, code));
  }

  collectGarbage(): void {
    globalThis.gc?.();
  }

  /** What has happened since this was last called. */
  taps(): Taps {
    const { user, system } = process.cpuUsage(this.#cpu);
    this.#cpu = process.cpuUsage();
    return {
      answerMs: this.#answerMs.splice(0),
      cpuMicroseconds: user + system,
      bytesDown: takeBytesDown(),
    };
  }

  /** At each look, a player who has any choice makes one at random. */
  #play(game: Game, phone: Device, seat: number, thinking: Thinking): void {
    nowAndThen(thinking, async () => {
      const { match } = phone.table;
      const choices = match && phone.mine ? game.choices(match.view, phone.mine, seat) : [];
      if (choices.length === 0) return;
      const tappedAt = performance.now();
      await phone.act(pick(choices));
      this.#answerMs.push(performance.now() - tappedAt);
    });
  }
}

function host(stage: Device, { thinking, patienceMs }: Manner): void {
  let seen = { turn: -1, at: 0 };
  nowAndThen(thinking, async () => {
    const { match, turn } = stage.table;
    if (turn !== seen.turn) seen = { turn, at: performance.now() };
    if (!match || match.winners) return await stage.must({ type: 'start', turn });
    if (patienceMs === undefined) return;
    const isTired = match.countdown?.kind === 'beat' || performance.now() - seen.at > patienceMs;
    if (isTired) await stage.send({ type: 'next', turn });
  });
}

export type { Party };

serve(new Party());
