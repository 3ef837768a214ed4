import type { Command } from '@standoff/protocol';
import type { Words } from '@standoff/rules';
import { type Decision, refused, type Situation } from './decision.ts';
import { cleanChat } from './names.ts';
import { isUnfinished } from './play.ts';
import { type Player, seatOf, type TableRecord } from './record.ts';

function mayTalk(record: TableRecord, player: Player | undefined): boolean {
  return record.talk !== 'off' && player?.muted !== true;
}

export function say(
  situation: Situation,
  player: Player,
  { line, to }: Command & { type: 'say' },
): Decision {
  const { record, play } = situation;
  if (!play || play.winners) return refused('noMatch');
  if (seatOf(record, player) === null) return refused('notSeated');
  if (!play.match.game.lines?.(play.view).includes(line)) return refused('badMessage', 'line');
  if (to !== undefined && !record.match?.seats[to]) return refused('badMessage', 'to');
  return speak(situation, player, to === undefined ? { line } : { line, to });
}

export function chat(situation: Situation, player: Player, typed: string): Decision {
  if (situation.record.talk !== 'all') return refused('talkOff');
  const text = cleanChat(typed);
  return text === null ? refused('blankText') : speak(situation, player, { text });
}

export function react(
  { record, sender }: Situation,
  { reaction }: Command & { type: 'react' },
): Decision {
  // A connection with no token would have a new allowance each time that it joined.
  if (sender.key === null) return refused('badMessage', 'seatToken');
  return mayTalk(record, sender.player) ? { reaction } : silenced(sender.player);
}

/** What is said from a seat goes in the match's log, for its bots and its replay. */
function speak(situation: Situation, player: Player, words: Words): Decision {
  const { record, play, hasRoomForAsides } = situation;
  if (!mayTalk(record, player)) return silenced(player);
  const seat = isUnfinished(play) && hasRoomForAsides ? seatOf(record, player) : null;
  return { said: { player: player.id, words }, seat };
}

function silenced(player: Player | undefined): Decision {
  return refused(player?.muted ? 'muted' : 'talkOff');
}
