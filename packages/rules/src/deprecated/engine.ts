// Earlier names, kept so that programs which use them still work.
import {
  type AddressedEvent,
  type GameTypes,
  type ReplayedFrames,
  replayFrames,
  stripInvisible,
} from '../engine/index.ts';

/** @deprecated Use `AddressedEvent`. */
export type Notice<Event> = AddressedEvent<Event>;

/** @deprecated Use `replayFrames`. */
export const retrace = replayFrames;

/** @deprecated Use `ReplayedFrames`. */
export type Retrace<T extends GameTypes = GameTypes> = ReplayedFrames<T>;

/** @deprecated Use `stripInvisible`. */
export const inkOf = stripInvisible;

/** @deprecated Use a spread: `{ ...state, ...changes }`. */
export function changed<S extends object>(state: S, changes: Partial<NoInfer<S>>): S {
  return { ...state, ...changes };
}
