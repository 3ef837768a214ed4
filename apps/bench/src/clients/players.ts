// The program that plays the phones of one table, in heats or not, and times their taps.
import { type Command, reactions } from '@standoff/protocol';
import { type Game, type GameId, games, isAddressed, isHeatsView } from '@standoff/rules';
import { serve } from '../processes/remote.ts';
import { takeBytesDown } from './bytes-down.ts';
import { Device } from './device.ts';
import { nowAndThen, pick, type Thinking } from './now-and-then.ts';

const TALKING: Thinking = [15_000, 45_000];

interface Taps {
  /** From each tap that was accepted until its answer, which follows the new state. */
  readonly answerMs: readonly number[];
  readonly refused: number;
  readonly bytesDown: number;
}

/** What a player has in front of them: the match, or their own heat of it. */
interface Sitting {
  readonly view: object;
  readonly mine: object;
  readonly seat: number;
}

class Players {
  readonly #phones: Device[] = [];
  readonly #answerMs: number[] = [];
  #refused = 0;
  #stops: (() => void)[] = [];

  /** Gives how many did not get a place. */
  async sit(url: string, code: string, count: number): Promise<number> {
    for (let number = 1; number <= count; number++) {
      const phone = await Device.sit(url, code, `Player ${number}`).catch(console.error);
      if (phone) this.#phones.push(phone);
    }
    return count - this.#phones.length;
  }

  /** Each phone drops its connection and joins again. Gives how many are not who they were. */
  async rejoin(url: string, code: string): Promise<number> {
    let lost = 0;
    for (const phone of this.#phones) {
      phone.close();
      const back = await Device.join(url, code, phone.credentials).catch(console.error);
      if (back?.player !== phone.player) lost++;
    }
    return lost;
  }

  play(game: GameId, thinking: Thinking): void {
    this.#stops = this.#phones.flatMap((phone) => [
      nowAndThen(thinking, () => this.#tap(games[game], phone), { isUnderWay: true }),
      nowAndThen(TALKING, () => phone.send(remarkOf(games[game], phone)), { isUnderWay: true }),
    ]);
  }

  rest(): void {
    for (const stop of this.#stops) stop();
  }

  /** What has happened since this was last called. */
  taps(): Taps {
    const refused = this.#refused;
    this.#refused = 0;
    return { answerMs: this.#answerMs.splice(0), refused, bytesDown: takeBytesDown() };
  }

  /** A player who has any choice makes one at random. */
  async #tap(game: Game, phone: Device): Promise<void> {
    const sitting = sittingOf(phone);
    const action = sitting && pick(game.choices(sitting.view, sitting.mine, sitting.seat));
    if (!action) return;
    const tappedAt = performance.now();
    const { ok } = await phone.act(action);
    if (ok) this.#answerMs.push(performance.now() - tappedAt);
    else this.#refused++;
  }
}

function sittingOf({ table: { match }, player, mine, heats: [shown] }: Device): Sitting | null {
  if (!match || !mine) return null;
  const seat = match.seats.findIndex((each) => each.player === player);
  if (!isHeatsView(match.view)) return { view: match.view, mine, seat };
  const own = mine as { heat: number; mine: object };
  const seats = match.view.heats[own.heat]?.seats;
  if (!seats || shown?.heat !== own.heat) return null;
  return { view: shown.view, mine: own.mine, seat: seats.indexOf(seat) };
}

/** A one-tap line or a reaction, each as likely as the other. */
function remarkOf(game: Game, phone: Device): Command {
  const sitting = sittingOf(phone);
  const line = sitting && pick(game.lines?.(sitting.view).filter((id) => !isAddressed(id)) ?? []);
  return line && Math.random() < 0.5
    ? { type: 'say', line }
    : { type: 'react', reaction: pick(reactions) ?? 'cheer' };
}

export type { Players };

serve(new Players());
