import type { Command, Said } from '@standoff/protocol';
import { isAddressed, type Seat, type Words } from '@standoff/rules';
import { nextBotRemark } from '@standoff/rules/bots';
import { type Decision, refused, type Situation } from './decision.ts';
import { cleanChat } from './names.ts';
import { isUnfinished, type Play } from './play.ts';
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
  const isAimedRightly = isAddressed(line) ? record.match?.seats[to ?? -1] : to === undefined;
  if (!isAimedRightly) return refused('badMessage', 'to');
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

export interface BotRemark {
  /** Match time. */
  readonly at: number;
  readonly seat: Seat;
  readonly said: Said;
}

/** What a bot will say next. Bots can be muted like anyone else. */
export function botRemarkOf(record: TableRecord, { crew, match }: Play): BotRemark | null {
  if (crew.minds.length === 0) return null;
  const playerIn = (seat: Seat): Player | undefined =>
    record.players.find(({ id }) => id === record.match?.seats[seat]?.player);
  const minds = crew.minds.filter(({ seat }) => mayTalk(record, playerIn(seat)));
  const remark = nextBotRemark({ ...crew, minds }, match);
  const speaker = remark && playerIn(remark.seat);
  if (!remark || !speaker) return null;
  return { at: remark.at, seat: remark.seat, said: { player: speaker.id, words: remark.words } };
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
