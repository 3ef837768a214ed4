// Which heat each connection is shown. A phone gets only one, so 64 players cost it no more than 8.
import { isSameData, type Said, type ServerMessages } from '@standoff/protocol';
import {
  type HeatPatch,
  type HeatsMessage,
  heatPatch,
  type ShownHeat,
} from '@standoff/protocol/heats';
import { at, currentHeats, heatOf, isHeatEvent, type Seat, type Typed } from '@standoff/rules';
import { playingHeats } from '../match/live-heats.ts';
import type { LiveHeats, State } from '../state.ts';

interface Onlooker {
  readonly isBigScreen: boolean;
  readonly seat: Seat | null;
  readonly following?: number | undefined;
}

/** What has just happened and been said. */
export interface Play {
  readonly events: readonly Typed[];
  readonly talk: readonly Said[];
  readonly epitaphs: ServerMessages['epitaphs'];
}

interface Told {
  shown: readonly number[];
  readonly heats: Map<number, ShownHeat>;
}

/** A big screen has the whole round. A phone has its own heat or, with none to play, one to watch. */
export function heatsShownTo(
  { summary, spotlight }: LiveHeats,
  { isBigScreen, seat, following }: Onlooker,
): number[] {
  if (isBigScreen) return [...new Set([spotlight.heat, ...currentHeats(summary)])];
  const playing = playingHeats(summary);
  const own = seat === null ? undefined : heatOf(summary.heats, seat);
  const wanted = [own, following].find((heat) => heat !== undefined && playing.includes(heat));
  return [wanted ?? playing[0] ?? summary.heats.length - 1];
}

/** The part of some play that belongs to one heat. Chat is for the whole table. */
export function playInHeat(
  { record, live }: State,
  heat: number,
  { events, talk, epitaphs }: Play,
): Play {
  const seats = live?.heats?.all[heat]?.seats ?? [];
  const isHere = (player: number): boolean =>
    seats.some((seat) => record.match?.seats[seat]?.player === player);
  return {
    events: events.flatMap((each) => (isHeatEvent(each) && each.heat === heat ? each.event : [])),
    talk: talk.filter(({ player, words }) => 'text' in words || isHere(player)),
    epitaphs: epitaphs.filter(({ player }) => isHere(player)),
  };
}

/** Remembers what each listener knows of each heat, and so works out what to tell them next. */
export class HeatFeed {
  readonly #told = new WeakMap<object, Told>();
  /** Most listeners are at the same point, so a patch is worked out once for them all. */
  readonly #patches = new WeakMap<
    ShownHeat,
    { before: ShownHeat | undefined; patch: HeatPatch | null }
  >();
  #last: HeatsMessage | null = null;

  /** Null if there is nothing new. */
  next(
    listener: object,
    { all }: LiveHeats,
    shown: readonly number[],
    turn: number,
  ): HeatsMessage | null {
    const told = this.#told.get(listener) ?? this.#meet(listener);
    const patches: HeatPatch[] = [];
    for (const heat of shown) {
      const before = told.heats.get(heat);
      const after = at(all, heat).shown;
      if (before === after) continue;
      told.heats.set(heat, after);
      const patch = this.#patchBetween(before, after);
      if (patch) patches.push(patch);
    }
    const isSame = patches.length === 0 && isSameData(shown, told.shown);
    told.shown = shown;
    if (isSame) return null;
    // The same object for the same news, so that it is encoded once.
    const message = { turn, shown, patches };
    if (!isSameData(message, this.#last)) this.#last = message;
    return this.#last;
  }

  #meet(listener: object): Told {
    const told = { shown: [], heats: new Map() };
    this.#told.set(listener, told);
    return told;
  }

  #patchBetween(before: ShownHeat | undefined, after: ShownHeat): HeatPatch | null {
    const known = this.#patches.get(after);
    if (known && known.before === before) return known.patch;
    const patch = heatPatch(before, after);
    this.#patches.set(after, { before, patch });
    return patch;
  }
}
