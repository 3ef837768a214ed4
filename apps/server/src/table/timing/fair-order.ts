// Taps, deadlines and bots' moves count in the order in which they were made, whatever the order in
// which they arrive. Nothing waits unless a slower connection could still come before it and change
// it: that is, unless it is a race, or ends the players' time.
import { type Entry, NEVER, type Input as Step, type Typed } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import type { CommandInput, Context, HeldTap, Wait } from '../change.ts';
import type { Connection } from '../connection.ts';
import { type LiveMatch, matchTime, type Role, roleOf, type State } from '../state.ts';

/** A third more than the way out should take, for a connection that wavers. */
const SHARE_OF_ROUND_TRIP = 2 / 3;
/** Under a frame of a screen, a difference is not worth a delay. */
const UNNOTICED_MS = 16;

/** A deadline or a bot's move. */
interface Planned extends Wait {
  readonly entry: Entry;
}

/** The match time at which a tap counts, or how long it must wait before that is certain. */
export function timeTap(
  state: State,
  live: LiveMatch,
  step: Step,
  { from, command, now, limits, heldTaps }: Omit<CommandInput, 'type'> & Context,
): number | Wait {
  const time = matchTime(state, now);
  const claimedAge = command.type === 'act' ? Math.round(now - (command.at ?? now)) : 0;
  const madeAt = time - Math.min(allowanceOf(from, limits), Math.max(0, claimedAge));
  // A tap never overtakes an earlier one from the same device.
  const at = Math.max(madeAt, heldTaps.findLast(({ input }) => input.from === from)?.at ?? madeAt);
  const safeAt = isContested(live, step) ? at + longestAllowance(state, limits, from) : at;
  const isClear = safeAt <= time && at < nextInMatch(state, live, heldTaps, limits).at;
  return isClear ? at : { at, safeAt };
}

/** The first of the held taps, the next deadline and the bots' next move. */
export function nextInMatch(
  state: State,
  live: LiveMatch,
  [tap]: readonly HeldTap[],
  limits: Limits,
): HeldTap | Planned {
  const { deadline, botMove } = live;
  const expiry: Entry = { type: 'expire', at: deadline?.at ?? NEVER };
  const entry = botMove && botMove.at < expiry.at ? botMove : expiry;
  if (tap && tap.at < entry.at) return tap;
  const waits = entry === botMove ? isContested(live, entry) : deadline?.kind !== 'beat';
  return { entry, at: entry.at, safeAt: entry.at + (waits ? longestAllowance(state, limits) : 0) };
}

/** Makes what is sent next reach every screen at once. A spectator keeps nobody waiting. */
export function levelArrivals(
  listeners: readonly { readonly connection: Connection; readonly role: Role }[],
  limits: Limits,
): void {
  let slowest = 0;
  for (const { connection, role } of listeners) {
    if (role.seat !== null || role.host) slowest = Math.max(slowest, connection.roundTripMs);
  }
  for (const { connection } of listeners) {
    const headStart = Math.min(limits.lagAllowanceMs, (slowest - connection.roundTripMs) / 2);
    if (headStart >= UNNOTICED_MS) connection.hold(headStart);
  }
}

/** How long before its arrival a connection's tap may be believed to have been made. */
function allowanceOf({ roundTripMs }: Connection, limits: Limits): number {
  return Math.min(limits.lagAllowanceMs, Math.round(roundTripMs * SHARE_OF_ROUND_TRIP));
}

/** How late a tap from any seat may come, leaving out the seat of `except`. */
function longestAllowance({ record, clients }: State, limits: Limits, except?: Connection): number {
  let longest = 0;
  for (const { connection } of clients) {
    const { keys } = connection;
    const allowance = allowanceOf(connection, limits);
    if (allowance <= longest || keys.seat === except?.keys.seat) continue;
    if (roleOf(record, keys).seat !== null) longest = allowance;
  }
  return longest;
}

function isContested({ match, view, countdown }: LiveMatch, step: Step): boolean {
  const byNarrator = step.type === 'timeout' || (step.type === 'act' && step.actor === 'narrator');
  if (byNarrator) return countdown?.kind !== 'beat';
  if (step.type !== 'act' || step.actor === 'narrator') return false;
  return match.game.isRace?.(view, step.action as Typed, step.actor) === true;
}
