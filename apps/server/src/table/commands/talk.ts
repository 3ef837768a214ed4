// What people can do besides play: lines, chat, reactions and predictions.
import type { Command, Reaction, Refused } from '@standoff/protocol';
import { isAddressed, type Words } from '@standoff/rules';
import type { Limits } from '../../limits.ts';
import { type Change, type Context, type Decision, refuse, save, update } from '../change.ts';
import type { Connection } from '../connection.ts';
import { hasRoomForTalk } from '../match/bots.ts';
import { append } from '../match/live-match.ts';
import { cleanChat } from '../names.ts';
import type { Player } from '../record.ts';
import { isMuted, withRuling } from '../rulings.ts';
import {
  matchTime,
  predictorOf,
  type Role,
  roleOf,
  type State,
  seatOf,
  unfinishedMatch,
} from '../state.ts';

/** Each device may speak or react this often, and save up for a short burst. */
export const TALK_EVERY_MS = 2_000;
export const TALK_BURST = 4;
/** However large the crowd, the stage is told of its reactions no more often than this. */
export const REACTIONS_EVERY_MS = 400;

export function say(
  state: State,
  player: Player,
  { line, to }: Command & { type: 'say' },
  context: Context,
): Decision {
  const { record } = state;
  const live = unfinishedMatch(state);
  if (!live) return refuse('noMatch');
  if (seatOf(record, player) === null) return refuse('notSeated');
  if (!live.match.game.lines?.(live.view).includes(line)) return refuse('badMessage', 'line');
  const isAimedRightly = isAddressed(line) ? record.match?.seats[to ?? -1] : to === undefined;
  if (!isAimedRightly) return refuse('badMessage', 'to');
  return speak(state, player, to === undefined ? { line } : { line, to }, context);
}

export function chat(state: State, player: Player, typed: string, context: Context): Decision {
  if (state.record.talk !== 'all') return refuse('talkOff');
  const text = cleanChat(typed);
  return text === null ? refuse('blankText') : speak(state, player, { text }, context);
}

export function react(state: State, from: Connection, reaction: Reaction, now: number): Decision {
  const sender = roleOf(state.record, from.keys);
  // A connection with no token would have a new allowance each time that it joined.
  if (sender.key === null) return refuse('badMessage', 'seatToken');
  const talk = takeTurnToTalk(state, sender.key, isMuted(state.record, sender), now);
  if ('reason' in talk) return talk;
  const reactions = { ...talk.reactions, [reaction]: (talk.reactions?.[reaction] ?? 0) + 1 };
  const clients = state.clients.map((client) =>
    client.connection === from ? { ...client, reactions: client.reactions + 1 } : client,
  );
  return { ...update(state, { talk: { ...talk, reactions }, clients }), sameLobby: true };
}

export function sendReactions(state: State, now: number): Change {
  const talk = { ...state.talk, reactions: null, nextBatchAt: now + REACTIONS_EVERY_MS };
  return { ...update(state, { talk }), news: { reactions: state.talk.reactions ?? {} } };
}

export function muteWatcher(
  state: State,
  { watcher, muted }: Command & { type: 'muteWatcher' },
): Decision {
  const client = state.clients.find(({ id }) => id === watcher);
  const role = client && roleOf(state.record, client.connection.keys);
  if (!role?.key || role.player) return refuse('noSuchPlayer');
  return save(state, withRuling(state.record, role.key, { muted }));
}

export function predict(
  state: State,
  { key, player, seat: own }: Role,
  { question, seat }: Command & { type: 'predict' },
  limits: Limits,
): Decision {
  if (key === null) return refuse('badMessage', 'seatToken');
  const live = unfinishedMatch(state);
  if (!live) return refuse('noMatch');
  if (!state.record.match?.seats[seat]) return refuse('badMessage', 'seat');
  if (own !== null && !live.match.game.isOut?.(live.view, own)) return refuse('stillPlaying');
  const by = predictorOf(state, key, player);
  const { picks } = live.predictions.forecasts.get(by) ?? {};
  if (picks?.[question] !== undefined) return refuse('alreadyPredicted');
  // While a result is on show, the rest of it can often be worked out.
  if (live.countdown?.kind === 'beat') return refuse('predictionsClosed');
  if (!hasRoomForTalk(live, limits)) return refuse('matchTooLong');
  return append(state, live, { type: 'predict', by, question, seat });
}

/** What is said from a seat goes in the match's log, for its bots and its replay. */
function speak(state: State, player: Player, words: Words, { now, limits }: Context): Decision {
  const talk = takeTurnToTalk(state, player.key, player.muted, now);
  if ('reason' in talk) return talk;
  const live = unfinishedMatch(state);
  const seat = seatOf(state.record, player);
  const change =
    live && seat !== null && hasRoomForTalk(live, limits)
      ? append({ ...state, talk }, live, { type: 'say', seat, words, at: matchTime(state, now) })
      : update(state, { talk });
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
  const restedAt = Math.max(now, talk.restedAt[key] ?? now) + TALK_EVERY_MS;
  if (restedAt > now + TALK_BURST * TALK_EVERY_MS) return refuse('tooFast');
  const recent = Object.entries(talk.restedAt).filter(([, time]) => time > now);
  return { ...talk, restedAt: { ...Object.fromEntries(recent), [key]: restedAt } };
}
