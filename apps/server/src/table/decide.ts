import { ADDED_TIME_MS, type Command, hostCommands } from '@standoff/protocol';
import type { Actor, Input } from '@standoff/rules';
import { addBot } from './bots.ts';
import { contribute } from './deal.ts';
import { type Decision, refused, type Situation, turnOf } from './decision.ts';
import { NEW_EVENING } from './evening.ts';
import { handOver, takeControl } from './hosting.ts';
import { ready } from './lesson.ts';
import { backToLobby, chooseGame, endMatch, reorder, setSetting, start } from './lobby.ts';
import { isUnfinished } from './play.ts';
import { predict } from './predictions.ts';
import { type Player, seatOf, withPlayer } from './record.ts';
import {
  answerClaim,
  answerJoin,
  claim,
  kick,
  leave,
  refill,
  rename,
  setApproval,
  sit,
} from './seats.ts';
import { chat, react, say } from './talk.ts';

export type Order = Exclude<Command, { type: 'ping' | 'setAudible' }>;

const hostOnly = new Set<string>(hostCommands.map(({ shape }) => shape.type.value));
const betweenMatches = new Set<Order['type']>([
  'chooseGame',
  'setSetting',
  'reorder',
  'sitOut',
  'start',
  'closeEvening',
  'newEvening',
]);

/** Authorises a command and works out what it changes. It changes nothing itself. */
export function decide(situation: Situation, command: Order): Decision {
  if (hostOnly.has(command.type) && !situation.sender.host) return refused('hostOnly');
  if ('turn' in command && command.turn !== turnOf(situation)) return refused('stale');
  if (betweenMatches.has(command.type) && isUnfinished(situation.play)) {
    return refused('matchRunning');
  }
  if (!('player' in command)) return decideForTable(situation, command);
  const player = situation.record.players.find(({ id }) => id === command.player);
  return player ? decideForPlayer(situation, command, player) : refused('noSuchPlayer');
}

function decideForTable(
  situation: Situation,
  command: Exclude<Order, { player: number }>,
): Decision {
  const { record, sender } = situation;
  switch (command.type) {
    case 'sit':
      return sit(situation, command.name);
    case 'claim':
      return claim(situation, command.name);
    case 'predict':
      return predict(situation, command);
    case 'react':
      return react(situation, command);

    case 'lock':
      return { record: { ...record, locked: command.locked } };
    case 'setApproval':
      return setApproval(record, command.required);
    case 'answerJoin':
      return answerJoin(record, command.applicant, command.approve);
    case 'hideCode':
      return { record: { ...record, codeHidden: command.hidden } };
    case 'setTalk':
      return { record: { ...record, talk: command.talk } };
    case 'setTheme':
      return { record: { ...record, theme: command.theme } };
    case 'closeEvening': {
      const evening = { ...record.evening, closed: command.closed };
      return backToLobby(situation, { ...record, evening });
    }
    case 'newEvening':
      return backToLobby(situation, { ...record, evening: NEW_EVENING });

    case 'chooseGame':
      return chooseGame(situation, command.game);
    case 'setSetting':
      return setSetting(situation, command.name, command.value);
    case 'setTempo': {
      if (situation.logIsFull) return refused('matchTooLong');
      const { pace = record.tempo.pace, narrator = record.tempo.narrator } = command;
      return { record: { ...record, tempo: { pace, narrator } } };
    }
    case 'reorder':
      return reorder(situation, command.order);
    case 'addBot':
      return addBot(situation, command);
    case 'start':
      return start(situation, command.teach ?? false);
    case 'endMatch':
      return endMatch(situation);

    case 'act': {
      const seat = seatOf(record, sender.player);
      if (seat !== null) return act(situation, seat, command.action);
      return refused(sender.player && !record.match ? 'noMatch' : 'notSeated');
    }
    case 'call':
      return act(situation, 'narrator', command.action);
    case 'next':
      if (command.kind && command.kind !== situation.play?.countdown?.kind) return refused('stale');
      return feed(situation, { type: 'timeout' });
    case 'addTime':
      return feed(situation, { type: 'addTime', ms: ADDED_TIME_MS });
    case 'pause':
    case 'resume':
      return setPaused(situation, command.type === 'pause');

    default:
      return sender.player
        ? decideForSelf(situation, command, sender.player)
        : refused('notSeated');
  }
}

function decideForSelf(
  situation: Situation,
  command: Order & {
    type: 'rename' | 'ready' | 'leave' | 'takeControl' | 'contribute' | 'say' | 'chat';
  },
  player: Player,
): Decision {
  const { record } = situation;
  switch (command.type) {
    case 'rename':
      return rename(record, player, command.name);
    case 'ready':
      return ready(situation, player);
    case 'leave':
      return { record: leave(record, player) };
    case 'takeControl':
      return takeControl(situation, player);
    case 'contribute':
      return contribute(record, player, command);
    case 'say':
      return say(situation, player, command);
    case 'chat':
      return chat(situation, player, command.text);
  }
}

function decideForPlayer(
  situation: Situation,
  command: Extract<Order, { player: number }>,
  player: Player,
): Decision {
  switch (command.type) {
    case 'sitOut':
      return { record: withPlayer(situation.record, player.id, { sittingOut: command.out }) };
    case 'mute':
      return { record: withPlayer(situation.record, player.id, { muted: command.muted }) };
    case 'kick':
      return { record: kick(situation.record, player) };
    case 'handOver':
      return handOver(situation, player, command.keep);
    case 'answerClaim':
      return answerClaim(situation, player, command.approve);
    case 'refill':
      return refill(situation, command.seat, player);
  }
}

function act(situation: Situation, actor: Actor, sent: unknown): Decision {
  // The log keeps the action as the game reads it, not whatever came with it.
  const parsed = situation.play?.match.game.action.safeParse(sent);
  if (parsed && !parsed.success) return { refused: 'badAction' };
  return feed(situation, { type: 'act', actor, action: parsed?.data });
}

function feed({ play, paused, logIsFull }: Situation, input: Input): Decision {
  if (!play) return refused('noMatch');
  if (paused) return refused('paused');
  // Deadlines alone end any match, so they are let through.
  if (logIsFull && input.type !== 'timeout') return refused('matchTooLong');
  return { input };
}

function setPaused({ record, play }: Situation, pausedByHost: boolean): Decision {
  if (!record.match || !isUnfinished(play)) return refused('noMatch');
  // To resume is also to stop waiting for those who are still reading.
  const learners = pausedByHost ? record.match.learners : [];
  return { record: { ...record, match: { ...record.match, pausedByHost, learners } } };
}
