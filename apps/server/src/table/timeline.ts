import { type Input, NEVER, type Typed } from '@standoff/rules';
import type { Audience } from './audience.ts';
import type { Connection } from './connection.ts';
import type { Order } from './decide.ts';
import type { Refused } from './decision.ts';
import type { Play } from './play.ts';

/** Both are match time. */
export interface Moment {
  readonly at: number;
  /** By when every earlier tap that could change this will have arrived. */
  readonly safeAt: number;
}

export interface Tap extends Moment {
  readonly from: Connection;
  readonly order: Order;
  answer(refusal: Refused | null): void;
}

/** A deadline or a bot's move. */
interface Planned extends Moment {
  readonly input: Input;
}

const NOTHING: Planned = { at: NEVER, safeAt: NEVER, input: { type: 'expire' } };

/**
 * Puts taps, deadlines and bots' moves in the order in which they were made, whatever the order in
 * which they arrive. Nothing waits unless a slower connection could still come before it, and
 * change it: that is, unless it is a race, or ends the players' time.
 */
export class Timeline {
  readonly #audience: Audience;
  /** The earliest first. */
  readonly #taps: Tap[] = [];

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  /** Where a tap belongs. It never overtakes an earlier one from the same device. */
  place(play: Play, from: Connection, input: Input, madeAt: number): Moment {
    const at = Math.max(madeAt, this.#taps.findLast((tap) => tap.from === from)?.at ?? madeAt);
    return { at, safeAt: isContested(play, input) ? at + this.#audience.allowance(from) : at };
  }

  /** Whether a tap need not be held at all. */
  isClear(play: Play, { at, safeAt }: Moment, now: number): boolean {
    return safeAt <= now && at < this.next(play).at;
  }

  hold(tap: Tap): void {
    this.#taps.splice(this.#taps.findLastIndex(({ at }) => at <= tap.at) + 1, 0, tap);
  }

  release(): Tap | undefined {
    return this.#taps.shift();
  }

  next(play: Play): Tap | Planned {
    const planned = this.#planned(play);
    const [tap] = this.#taps;
    return tap && tap.at < planned.at ? tap : planned;
  }

  #planned(play: Play): Planned {
    const { deadline, botEntry } = play;
    if (botEntry && botEntry.at < (deadline?.at ?? NEVER)) {
      return this.#plan(botEntry, botEntry.at, isContested(play, botEntry));
    }
    return deadline ? this.#plan(NOTHING.input, deadline.at, deadline.kind !== 'beat') : NOTHING;
  }

  #plan(input: Input, at: number, waits: boolean): Planned {
    return { input, at, safeAt: waits ? at + this.#audience.allowance() : at };
  }
}

function isContested({ match, view, countdown }: Play, input: Input): boolean {
  const byNarrator =
    input.type === 'timeout' || (input.type === 'act' && input.actor === 'narrator');
  if (byNarrator) return countdown?.kind !== 'beat';
  return input.type === 'act' && match.game.isRace?.(view, input.action as Typed) === true;
}
