import { ADDED_TIME_MS, type Command, type Refused } from '@standoff/protocol';
import { type Entry, heatOf, type Seat, type Input as Step } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import { type Decision, refuse, set, type Wait } from '../change.ts';
import { append } from '../match/live-match.ts';
import { type LiveMatch, playerIn, type State, unfinishedMatch } from '../state.ts';
import { timeTap } from '../timing/fair-order.ts';
import type { CommandContext, Handlers } from './handlers.ts';

/** Between them the seats may fill this much of the log freely. */
const SEATS_SHARE_OF_LOG = 1 / 4;
/** A seat that has used up its share still has this many moves in each turn, which is enough to play. */
const RATIONED_MOVES_A_TURN = 10;

type Tap = Extract<Command, { type: 'act' | 'call' | 'next' | 'addTime' }>;

export const playHandlers = {
  act: play,
  call: play,
  next: play,
  addTime: play,

  /** A running match follows the record, with an entry in its log. */
  setTempo(state, command, { limits }) {
    const { record } = state;
    const live = unfinishedMatch(state);
    if (live && isLogFull(live, limits)) return refuse('matchTooLong');
    const { pace = record.tempo.pace, narrator = record.tempo.narrator } = command;
    return set(state, { tempo: { pace, narrator } });
  },
} satisfies Partial<Handlers>;

/** A player's move or a narrator's call. */
function play(state: State, command: Tap, context: CommandContext): Decision | Wait {
  const { live } = state;
  const { sender } = context;
  const actor = command.type === 'act' ? sender.seat : 'narrator';
  if (actor === null) return refuse(sender.player && !live ? 'noMatch' : 'notSeated');
  if (!live) return refuse('noMatch');
  const step = stepOf(live, actor, command);
  if ('reason' in step) return step;
  if (!('origin' in state.pacing.clock)) return refuse('paused');
  if (live.winners) return { ok: false, reason: 'matchOver' };
  // Deadlines alone end any match, so they are let through.
  if (isLogFull(live, context.limits) && step.type !== 'timeout') return refuse('matchTooLong');
  if (actor !== 'narrator' && isFlooding(live, actor, context.limits))
    return refuse('tooManyMoves');

  const at = context.at ?? timeTap(state, live, step, context);
  return typeof at === 'number' ? append(state, live, { ...step, at }) : at;
}

/** Something that the table does by itself: a deadline, a bot's move or remark, a change of tempo. */
export function playEntry(state: State, entry: Entry): Decision {
  if (!state.live) return refuse('noMatch');
  const change = append(state, state.live, entry);
  if (!change.ok || entry.type !== 'say') return change;
  const speaker = playerIn(state.record, entry.seat);
  return speaker
    ? { ...change, news: { talk: { player: speaker.id, words: entry.words } } }
    : change;
}

function stepOf(live: LiveMatch, actor: Seat | 'narrator', command: Tap): Step | Refused {
  if (command.type === 'addTime') return { type: 'addTime', ms: ADDED_TIME_MS };
  if (command.type === 'next') {
    const isStale = command.kind && command.kind !== live.countdown?.kind;
    return isStale ? refuse('stale') : { type: 'timeout' };
  }
  // The log keeps the action as the game reads it, not whatever came with it.
  const { data: action } = live.match.game.action.safeParse(command.action);
  return action ? { type: 'act', actor, action } : { ok: false, reason: 'badAction' };
}

function isLogFull({ log }: LiveMatch, limits: Limits): boolean {
  return log.length >= limits.logEntries;
}

/** One seat must not be able to fill the log, which would stop everyone. */
function isFlooding(live: LiveMatch, seat: Seat, limits: Limits): boolean {
  const { log, match, heats } = live;
  const { turnBegan } = heats?.all[heatOf(heats.summary.heats, seat)] ?? live;
  const movesSince = (index: number): number =>
    log.slice(index).filter((line) => line.type === 'act' && line.actor === seat).length;
  const share = (limits.logEntries * SEATS_SHARE_OF_LOG) / match.header.seats;
  return (
    log.length >= share && movesSince(turnBegan) >= RATIONED_MOVES_A_TURN && movesSince(0) >= share
  );
}
