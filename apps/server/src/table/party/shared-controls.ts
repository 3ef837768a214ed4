// The first phone to join has the host's controls, so that nobody need walk to the laptop.
import { NEVER } from '@standoff/rules';
import { HOSTLESS_AFTER_MS } from '../match/pacing.ts';
import type { Player } from '../record.ts';
import { isConnected, isSharingControls, type State } from '../state.ts';

/** Of those who are here, the one who joined first. */
export function firstPhone(state: State): Player | undefined {
  return state.record.players
    .filter(({ key, muted }) => !muted && isConnected(state, key))
    .toSorted((a, b) => a.id - b.id)[0];
}

/** At once if nobody has the controls, or after a while if their phone has gone quiet. */
export function controlsPassAt(state: State, now: number): number {
  const { record } = state;
  if (!isSharingControls(record) || !firstPhone(state)) return NEVER;
  const holder = record.players.find(({ id }) => id === record.sharedWith);
  if (!holder) return now;
  if (isConnected(state, holder.key)) return NEVER;
  return Math.min(state.controlsPassAt, now + HOSTLESS_AFTER_MS);
}
