// The program for all of one table's devices that are not timed: the host's big screen, and the viewers.
import { constants, setPriority } from 'node:os';
import { questions, reactions, type ViewerCommand } from '@standoff/protocol';
import { allSeats, type GameId, isHeatsView } from '@standoff/rules';
import { serve } from '../processes/remote.ts';
import { sum } from '../statistics.ts';
import { createTable, Device } from './device.ts';
import { inParallel } from './in-parallel.ts';
import { nowAndThen, pick, type Thinking } from './now-and-then.ts';
import { Viewer } from './viewer.ts';

const HOST: Thinking = [200, 400];
const VIEWER: Thinking = [5_000, 15_000];

class Onlookers {
  readonly #viewers: Viewer[] = [];
  #url = '';
  #stage!: Device;
  #stops: (() => void)[] = [];

  /** Opens a table as the page does for a party, and gives its code. */
  async open(url: string, game: GameId): Promise<string> {
    const { code, hostToken } = await createTable(url, game, { large: true, preset: 'party' });
    this.#url = url;
    this.#stage = await Device.join(url, code, { hostToken });
    await this.#stage.must({ type: 'setVisible', visible: true });
    await this.#stage.must({ type: 'setTempo', pace: 'quick' });
    return code;
  }

  /** So many more viewers try to join and take a name. Gives the reason for each who is turned away. */
  async admit(count: number): Promise<string[]> {
    if (count > 0) await this.#stage.must({ type: 'setAudience', open: true });
    const refusals: string[] = [];
    await inParallel(count, async () => {
      const viewer = await Viewer.join(this.#url, this.#stage.watchCode ?? '');
      if (typeof viewer === 'string') refusals.push(viewer);
      else viewer.send({ type: 'setViewer', name: `Viewer ${this.#viewers.push(viewer)}` });
    });
    return refusals;
  }

  /** Until `rest`, the host starts match after match, and the viewers join in. */
  async play(skipsBeats: boolean): Promise<void> {
    const stage = this.#stage;
    if (stage.table.match?.winners === null) await stage.must({ type: 'resume' });
    const host = nowAndThen(HOST, async () => {
      const { match, turn } = stage.table;
      if (!match || match.winners) return await stage.must({ type: 'start', turn });
      const [shown] = stage.heats;
      const countdown = shown ? shown.turn.countdown : match.countdown;
      if (skipsBeats && countdown?.kind === 'beat') await stage.send({ type: 'next', turn });
    });
    const viewers = this.#viewers.map((viewer) =>
      nowAndThen(VIEWER, () => viewer.send(this.#whim()), { isUnderWay: true }),
    );
    this.#stops = [host, ...viewers];
  }

  async rest(): Promise<void> {
    for (const stop of this.#stops) stop();
    await this.#stage.send({ type: 'pause' });
  }

  async endMatch(): Promise<void> {
    await this.#stage.must({ type: 'endMatch', turn: this.#stage.table.turn });
  }

  /** How many of the viewers' commands have been accepted so far. */
  accepted(): number {
    return sum(this.#viewers.map(({ accepted }) => accepted));
  }

  /** Half are reactions. The rest are predictions and picks for the ghost, among those still playing. */
  #whim(): ViewerCommand {
    const { match } = this.#stage.table;
    const seats =
      match && isHeatsView(match.view)
        ? match.view.heats.flatMap(({ seats, winners }) => (winners ? [] : seats))
        : allSeats(match?.seats.length ?? 0);
    const seat = pick(seats);
    const chance = Math.random();
    if (seat === undefined || chance < 0.5)
      return { type: 'react', reaction: pick(reactions) ?? 'cheer' };
    if (chance < 0.75) return { type: 'haunt', target: seat };
    return { type: 'predict', question: pick(questions) ?? 'falls', seat };
  }
}

export type { Onlookers };

// These are other people's devices, so they should take no core from the server or the timed phones.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
serve(new Onlookers());
