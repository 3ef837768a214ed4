import { hostCommands, playerCommands } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';
import type { CommandInput, Context, Decision, Input, Wait } from '../change.ts';
import { refuse, save, set, update } from '../change.ts';
import { lineupOf } from '../match/bots.ts';
import { replayLog } from '../match/live-match.ts';
import { withPresence } from '../match/pacing.ts';
import { countMatch } from '../match/results.ts';
import { withSpokenWords } from '../party/last-words.ts';
import { controlsPassAt, firstPhone } from '../party/shared-controls.ts';
import { withPartyResult } from '../party/standings.ts';
import { partyTimerOf } from '../party/timer.ts';
import { isUncounted, type Role, roleOf, type State, turnOf, unfinishedMatch } from '../state.ts';
import { decideForAudience } from './audience.ts';
import { approveClaim, claimHandlers, moveSeat } from './claims.ts';
import {
  connect,
  disconnect,
  follow,
  setAudible,
  setVisible,
  wakeFromSleep,
} from './connections.ts';
import type { Command, Handler, Handlers } from './handlers.ts';
import { hostHandlers } from './host.ts';
import { lastWordsHandlers } from './last-words.ts';
import { lobbyHandlers } from './lobby.ts';
import { movePartyOn, partyHandlers } from './party.ts';
import { playEntry, playHandlers } from './play.ts';
import { seatHandlers } from './seats.ts';
import { sendReactions, talkHandlers } from './talk.ts';

/** How soon a table tries again after a failed write, or a fault. */
export const RETRY_MS = 2_000;

const handlers: Handlers = {
  ...playHandlers,
  ...lobbyHandlers,
  ...seatHandlers,
  ...claimHandlers,
  ...hostHandlers,
  ...talkHandlers,
  ...partyHandlers,
  ...lastWordsHandlers,
  follow,
  setAudible,
  setVisible,
};

const hostOnly = new Set<string>(hostCommands.map(({ shape }) => shape.type.value));
const playersOnly = new Set<string>(playerCommands.map(({ shape }) => shape.type.value));
const betweenMatches = new Set<Command['type']>([
  'chooseGame',
  'setSetting',
  'choosePreset',
  'startParty',
  'reorder',
  'sitOut',
  'start',
  'closeEvening',
  'newEvening',
]);

/** Works out what an input changes. It changes nothing itself. */
export function decide(before: State, input: Input, context: Context): Decision | Wait {
  const { isPublic } = context;
  const state = isPublic === before.isPublic ? before : { ...before, isPublic };
  const decision = decideInput(state, input, context);
  if (!('state' in decision)) return decision;
  // The new state is taken up only if its writes succeed.
  const retryAt = decision.writes ? NEVER : decision.state.retryAt;
  const usedAt = input.type === 'command' ? context.now : state.usedAt;
  const isUpToDate = retryAt === decision.state.retryAt && usedAt === decision.state.usedAt;
  const next = isUpToDate ? decision.state : { ...decision.state, retryAt, usedAt };
  if (decision.sameLobby && retryAt === state.retryAt)
    return isUpToDate ? decision : { ...decision, state: next };
  return {
    ...decision,
    state: withPartyTimes(withPresence(withBots(next), context.now), context.now),
  };
}

function withPartyTimes(state: State, now: number): State {
  return {
    ...state,
    partyTimer: partyTimerOf(state, now),
    controlsPassAt: controlsPassAt(state, now),
  };
}

/** A bot that takes over a seat learns from the log what that seat has seen. */
function withBots(state: State): State {
  const { record } = state;
  const live = unfinishedMatch(state);
  if (!live || !record.match || live.lineup.join() === lineupOf(record).join()) return state;
  return { ...state, live: replayLog(record, record.match, live.log) };
}

function decideInput(state: State, input: Input, context: Context): Decision | Wait {
  switch (input.type) {
    case 'command':
      return decideCommand(state, input, context);
    case 'entry':
      return playEntry(state, input.entry);
    case 'connect':
      return connect(state, input.connection, context.limits);
    case 'disconnect':
      return disconnect(state, input.connection);
    case 'slept':
      return wakeFromSleep(state, input.at);
    case 'approveClaim':
      return approveClaim(state, input.player, context.now);
    case 'moveSeat':
      return moveSeat(state, input.player);
    case 'countMatch': {
      const record = withSpokenWords(withPartyResult(state), state.live?.deeds ?? []);
      return countMatch({ ...state, record }, context.now);
    }
    case 'movePartyOn':
      return movePartyOn(state, context);
    case 'passControls':
      return set(state, { sharedWith: firstPhone(state)?.id ?? null });
    case 'sendReactions':
      return sendReactions(state, context.now);
    case 'timePassed':
      return update(state, {});
    case 'storeFailed':
      return update(state, { retryAt: context.now + RETRY_MS });
    case 'retryStore':
      return save(state, state.record);
    case 'fault':
      // The host can then try again, or end the match.
      return update(state, { pacing: { ...state.pacing, heldFor: 'fault' } });
    default:
      return decideForAudience(state, input, context);
  }
}

/** In heats, the table's turn also moves on for reasons that do not concern the sender. */
function isStale(
  state: State,
  { type, turn }: { type: string; turn: number },
  { seat }: Role,
): boolean {
  const match = state.live?.match;
  const actor = type === 'act' ? seat : 'narrator';
  const own = actor === null ? undefined : match?.game.turnFor?.(match.state, actor);
  const latest = turnOf(state);
  return turn > latest || turn < (own === undefined ? latest : state.record.baseTurn + own);
}

function decideCommand(state: State, input: CommandInput, context: Context): Decision | Wait {
  const { command } = input;
  const sender = roleOf(state.record, input.from.keys);
  // A claim has its own rule for who may answer it.
  const needsHost = hostOnly.has(command.type) && command.type !== 'answerClaim';
  if (needsHost && !sender.host) return refuse('hostOnly');
  if ('turn' in command && isStale(state, command, sender)) return refuse('stale');
  if (betweenMatches.has(command.type) && unfinishedMatch(state)) return refuse('matchRunning');
  // A finished match must not make way before it is counted.
  const clearsMatch = betweenMatches.has(command.type) || command.type === 'endMatch';
  if (clearsMatch && isUncounted(state)) return refuse('storageFailed');

  if (playersOnly.has(command.type) && !sender.player) return refuse('notSeated');
  const player =
    'player' in command
      ? state.record.players.find(({ id }) => id === command.player)
      : sender.player;
  if ('player' in command && !player) return refuse('noSuchPlayer');
  const handler = handlers[command.type] as Handler;
  const { now, limits, isPublic, heldTaps, newSeed } = context;
  const { from, at } = input;
  return handler(state, command, {
    now,
    limits,
    isPublic,
    heldTaps,
    newSeed,
    command,
    from,
    at,
    sender,
    player,
  });
}
