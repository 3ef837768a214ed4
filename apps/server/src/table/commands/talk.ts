// What people can do besides play: lines, chat, reactions, corks and predictions.
import type { Refused } from '@standoff/protocol';
import { isAddressed, type Words } from '@standoff/rules';
import { type Change, type Decision, refuse, save, set, update } from '../change.ts';
import { hasRoomForTalk } from '../match/bots.ts';
import { append } from '../match/live-match.ts';
import { isResultOnShow } from '../match/predictions.ts';
import { cleanChat } from '../names.ts';
import { type Player, withPlayer } from '../record.ts';
import { isMuted, withRuling } from '../rulings.ts';
import { isMember, matchTime, predictorOf, roleOf, type State, unfinishedMatch } from '../state.ts';
import { filtered } from '../word-filter.ts';
import type { CommandContext, Handlers } from './handlers.ts';

/** Each device may speak or react this often, and save up for a short burst. */
export const TALK_EVERY_MS = 2_000;
export const TALK_BURST = 4;
/** Aims and corks are quicker, and have an allowance of their own. */
const CORK_EVERY_MS = 300;
/** However large the crowd, the stage is told of its reactions no more often than this. */
export const REACTIONS_EVERY_MS = 400;

export const talkHandlers = {
  setTalk: (state, { talk }) => set(state, { talk }),
  mute: (state, { player, muted }) => save(state, withPlayer(state.record, player, { muted })),

  muteWatcher(state, { watcher, muted }) {
    const client = state.clients.find(({ id }) => id === watcher);
    const role = client && roleOf(state.record, client.connection.keys);
    if (!role?.key || role.player) return refuse('noSuchPlayer');
    return save(state, withRuling(state.record, role.key, { muted }));
  },

  say(state, { line, to }, context) {
    const { record } = state;
    const live = unfinishedMatch(state);
    if (!live) return refuse('noMatch');
    if (context.sender.seat === null) return refuse('notSeated');
    if (!live.match.game.lines?.(live.view).includes(line)) return refuse('badMessage', 'line');
    const isAimedRightly = isAddressed(line) ? record.match?.seats[to ?? -1] : to === undefined;
    if (!isAimedRightly) return refuse('badMessage', 'to');
    return speak(state, to === undefined ? { line } : { line, to }, context);
  },

  chat(state, command, context) {
    if (state.record.talk !== 'all') return refuse('talkOff');
    const text = cleanChat(command.text);
    return text === null
      ? refuse('blankText')
      : speak(state, { text: filtered(state, text) }, context);
  },

  react(state, { reaction }, { sender, from, now }) {
    // A connection with no token would have a new allowance each time that it joined.
    if (sender.key === null) return refuse('badMessage', 'seatToken');
    const talk = takeTurnToTalk(state, sender.key, isMuted(state.record, sender), now);
    if ('reason' in talk) return talk;
    const reactions = { ...talk.reactions, [reaction]: (talk.reactions?.[reaction] ?? 0) + 1 };
    const clients = state.clients.map((client) =>
      client.connection === from ? { ...client, reactions: client.reactions + 1 } : client,
    );
    return { ...update(state, { talk: { ...talk, reactions }, clients }), sameLobby: true };
  },

  cork(state, { target, pop }, { player, now }) {
    if (state.live) return refuse('matchRunning');
    if (player.muted) return refuse('muted');
    const isAtAnother =
      target !== player.id && state.record.players.some(({ id }) => id === target);
    if (!isAtAnother) return refuse('noSuchPlayer');
    const talk = spendAllowance(state.talk, `cork ${player.key}`, CORK_EVERY_MS, now);
    if ('reason' in talk) return talk;
    const cork = { from: player.id, to: target, pop };
    return { ...update(state, { talk }), news: { cork }, sameLobby: true };
  },

  predict(state, { question, seat }, { sender: { key, player, seat: own }, limits }) {
    if (key === null) return refuse('badMessage', 'seatToken');
    const live = unfinishedMatch(state);
    if (!live) return refuse('noMatch');
    if (!state.record.match?.seats[seat]) return refuse('badMessage', 'seat');
    if (own !== null && !live.match.game.isOut?.(live.view, own)) return refuse('stillPlaying');
    const by = predictorOf(state, key, player);
    const { picks } = live.predictions.forecasts.get(by) ?? {};
    if (picks?.[question] !== undefined) return refuse('alreadyPredicted');
    if (isResultOnShow(live, seat)) return refuse('predictionsClosed');
    if (!hasRoomForTalk(live, limits)) return refuse('matchTooLong');
    return append(state, live, { type: 'predict', by, question, seat });
  },
} satisfies Partial<Handlers>;

export function sendReactions(state: State, now: number): Change {
  const talk = { ...state.talk, reactions: null, nextBatchAt: now + REACTIONS_EVERY_MS };
  // The host is told how often each watcher has reacted, and that goes with the lobby.
  const sameLobby = state.clients.every(
    ({ connection, reactions }) =>
      reactions === 0 || isMember(roleOf(state.record, connection.keys)),
  );
  return { ...update(state, { talk }), news: { reactions: state.talk.reactions ?? {} }, sameLobby };
}

/** What is said from a seat goes in the match's log, for its bots and its replay. */
function speak(state: State, words: Words, context: CommandContext<Player>): Decision {
  const {
    sender: { seat },
    player,
    now,
    limits,
  } = context;
  const talk = takeTurnToTalk(state, player.key, player.muted, now);
  if ('reason' in talk) return talk;
  const live = unfinishedMatch(state);
  const change =
    live && seat !== null && hasRoomForTalk(live, limits)
      ? append({ ...state, talk }, live, { type: 'say', seat, words, at: matchTime(state, now) })
      : { ...update(state, { talk }), sameLobby: true };
  return change.ok ? { ...change, news: { talk: { player: player.id, words } } } : change;
}

function takeTurnToTalk(
  { record, talk }: State,
  key: string,
  muted: boolean,
  now: number,
): State['talk'] | Refused {
  if (muted) return refuse('muted');
  if (record.talk === 'off') return refuse('talkOff');
  return spendAllowance(talk, key, TALK_EVERY_MS, now);
}

function spendAllowance(
  talk: State['talk'],
  key: string,
  everyMs: number,
  now: number,
): State['talk'] | Refused {
  const restedAt = nextRestedAt(talk.restedAt[key] ?? now, everyMs, now);
  if (restedAt === null) return refuse('tooFast');
  const recent = Object.entries(talk.restedAt).filter(([, time]) => time > now);
  return { ...talk, restedAt: { ...Object.fromEntries(recent), [key]: restedAt } };
}

/** When a device that speaks now may speak a whole burst again. Null if it has used its burst up. */
export function nextRestedAt(restedAt: number, everyMs: number, now: number): number | null {
  const next = Math.max(now, restedAt) + everyMs;
  return next > now + TALK_BURST * everyMs ? null : next;
}
