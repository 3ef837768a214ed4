import { hostCommands } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';
import {
  type Change,
  type CommandInput,
  type Context,
  type Decision,
  type Input,
  refuse,
  save,
  update,
  type Wait,
} from '../change.ts';
import { lineupOf } from '../match/bots.ts';
import { replayLog } from '../match/live-match.ts';
import { withPresence } from '../match/pacing.ts';
import { countMatch } from '../match/results.ts';
import { type Player, withPlayer } from '../record.ts';
import { isUncounted, type Role, roleOf, type State, turnOf, unfinishedMatch } from '../state.ts';
import { answerClaim, approveClaim, claim, moveSeat, refill } from './claims.ts';
import { connect, disconnect, setAudible, wakeFromSleep } from './connections.ts';
import { handOver, ready, setPaused, takeControl } from './host.ts';
import {
  chooseGame,
  contribute,
  endMatch,
  reorder,
  setEvening,
  setSetting,
  start,
} from './lobby.ts';
import { play, playEntry, setTempo } from './play.ts';
import { addBot, answerJoin, kick, leave, rename, setApproval, sit } from './seats.ts';
import { chat, muteWatcher, predict, react, say, sendReactions } from './talk.ts';

/** How soon a table tries again after a failed write, or a fault. */
export const RETRY_MS = 2_000;

type Command = CommandInput['command'];

const hostOnly = new Set<string>(hostCommands.map(({ shape }) => shape.type.value));
const betweenMatches = new Set<Command['type']>([
  'chooseGame',
  'setSetting',
  'reorder',
  'sitOut',
  'start',
  'closeEvening',
  'newEvening',
]);

/** Works out what an input changes. It changes nothing itself. */
export function decide(state: State, input: Input, context: Context): Decision | Wait {
  const decision = decideInput(state, input, context);
  if (!('state' in decision)) return decision;
  // The new state is taken up only if its writes succeed.
  const retryAt = decision.writes ? NEVER : decision.state.retryAt;
  const usedAt = input.type === 'command' ? context.now : state.usedAt;
  const next = { ...decision.state, retryAt, usedAt };
  if (decision.sameLobby && retryAt === state.retryAt) return { ...decision, state: next };
  return { ...decision, state: withPresence(withBots(next), context.now) };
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
    case 'countMatch':
      return countMatch(state, context.now);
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
  }
}

function decideCommand(state: State, input: CommandInput, context: Context): Decision | Wait {
  const { command } = input;
  const sender = roleOf(state.record, input.from.keys);
  // A claim has its own rule for who may answer it.
  const needsHost = hostOnly.has(command.type) && command.type !== 'answerClaim';
  if (needsHost && !sender.host) return refuse('hostOnly');
  if ('turn' in command && command.turn !== turnOf(state)) return refuse('stale');
  if (betweenMatches.has(command.type) && unfinishedMatch(state)) return refuse('matchRunning');
  // A finished match must not make way before it is counted.
  const clearsMatch = betweenMatches.has(command.type) || command.type === 'endMatch';
  if (clearsMatch && isUncounted(state)) return refuse('storageFailed');

  if (!('player' in command)) return decideForTable(state, sender, command, input, context);
  const player = state.record.players.find(({ id }) => id === command.player);
  return player ? decideForPlayer(state, sender, command, player, context) : refuse('noSuchPlayer');
}

function decideForTable(
  state: State,
  sender: Role,
  command: Exclude<Command, { player: number }>,
  input: CommandInput,
  context: Context,
): Decision | Wait {
  const { record } = state;
  const set = (fields: Partial<typeof record>): Change => save(state, { ...record, ...fields });
  switch (command.type) {
    case 'act':
    case 'call':
    case 'next':
    case 'addTime':
      return play(state, sender, { ...input, command }, context);
    case 'setTempo':
      return setTempo(state, command, context.limits);
    case 'pause':
    case 'resume':
      return setPaused(state, command.type === 'pause');

    case 'sit':
      return sit(state, sender, command.name, context.now);
    case 'claim':
      return claim(state, sender, command.name, context.now);
    case 'addBot':
      return addBot(state, command);
    case 'setApproval':
      return setApproval(state, command.required);
    case 'answerJoin':
      return answerJoin(state, command, context.now);
    case 'setAudible':
      return setAudible(state, input.from, command.audible);

    case 'predict':
      return predict(state, sender, command, context.limits);
    case 'react':
      return react(state, input.from, command.reaction, context.now);
    case 'muteWatcher':
      return muteWatcher(state, command);

    case 'lock':
      return set({ locked: command.locked });
    case 'hideCode':
      return set({ codeHidden: command.hidden });
    case 'setTalk':
      return set({ talk: command.talk });
    case 'setTheme':
      return set({ theme: command.theme });
    case 'closeEvening':
    case 'newEvening':
      return setEvening(state, command);
    case 'chooseGame':
      return chooseGame(state, command.game);
    case 'setSetting':
      return setSetting(state, command);
    case 'reorder':
      return reorder(state, command.order);
    case 'start':
      return start(state, command.teach ?? false, context);
    case 'endMatch':
      return endMatch(state);
  }

  const { player } = sender;
  if (!player) return refuse('notSeated');
  switch (command.type) {
    case 'rename':
      return rename(state, player, sender.host, command.name, context.now);
    case 'ready':
      return ready(state, player);
    case 'leave':
      return save(state, leave(record, player));
    case 'takeControl':
      return takeControl(state, player);
    case 'contribute':
      return contribute(state, player, command);
    case 'say':
      return say(state, player, command, context);
    case 'chat':
      return chat(state, player, command.text, context);
  }
}

function decideForPlayer(
  state: State,
  sender: Role,
  command: Extract<Command, { player: number }>,
  player: Player,
  { now }: Context,
): Decision {
  switch (command.type) {
    case 'sitOut':
      return save(state, withPlayer(state.record, player.id, { sittingOut: command.out }));
    case 'mute':
      return save(state, withPlayer(state.record, player.id, { muted: command.muted }));
    case 'kick':
      return save(state, kick(state.record, player));
    case 'handOver':
      return handOver(state, player, command.keep);
    case 'answerClaim':
      return answerClaim(state, sender, player, command.approve, now);
    case 'refill':
      return refill(state, command.seat, player);
  }
}
