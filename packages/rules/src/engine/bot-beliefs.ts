import { at, type Seat, update } from './seats.ts';
import type { Remark } from './talk.ts';

/** One of a game's lines, and whom it is addressed to. */
export interface Line<Id extends string = string> {
  readonly line: Id;
  readonly to?: Seat | undefined;
}

/** A line, with the seat that said it. */
export interface SpokenLine<Id extends string = string> extends Line<Id> {
  readonly seat: Seat;
}

/** A line that another seat has said, with how far one bot believes it. */
export interface Rumour<Id extends string = string> extends SpokenLine<Id> {
  /** From 0 to below 1. */
  readonly belief: number;
}

/** What has been said at the table, and how truthful each seat has been. */
export interface TalkHistory {
  /** Lines not yet proved true or false, the latest last. A repeated line is listed once. */
  readonly openLines: readonly SpokenLine[];
  /** By seat: how many of its claims turned out true, and how many false. */
  readonly records: readonly { readonly kept: number; readonly broken: number }[];
}

/** A lie costs as much trust as this many truths earn. */
const COST_OF_A_LIE = 2;
const MOST_BELIEF = 0.9;

export function emptyTalkHistory(seats: number): TalkHistory {
  return { openLines: [], records: Array.from({ length: seats }, () => ({ kept: 0, broken: 0 })) };
}

/** Null for chat, which no bot understands. */
export function spokenLineIn({ seat, words }: Remark): SpokenLine | null {
  return 'line' in words ? { seat, ...words } : null;
}

export function recordLine(talkHistory: TalkHistory, said: SpokenLine): TalkHistory {
  const others = talkHistory.openLines.filter(
    ({ seat, line }) => seat !== said.seat || line !== said.line,
  );
  return { ...talkHistory, openLines: [...others, said] };
}

/** Each line that is now known to be true or false goes on its speaker's record. */
export function checkClaims(
  talkHistory: TalkHistory,
  isTrue: (said: SpokenLine) => boolean | null,
): TalkHistory {
  let { records } = talkHistory;
  const openLines: SpokenLine[] = [];
  for (const said of talkHistory.openLines) {
    const verdict = isTrue(said);
    const { kept, broken } = at(records, said.seat);
    if (verdict === null) openLines.push(said);
    else
      records = update(records, said.seat, verdict ? { kept: kept + 1 } : { broken: broken + 1 });
  }
  return { openLines, records };
}

/**
 * What a bot has heard. Belief starts at a half, follows the speaker's record, and is scaled by
 * `trust`.
 */
export function rumoursFor({ openLines, records }: TalkHistory, me: Seat, trust: number): Rumour[] {
  return openLines
    .filter(({ seat }) => seat !== me)
    .map((said) => {
      const { kept, broken } = at(records, said.seat);
      const credit = (kept + 1) / (kept + COST_OF_A_LIE * broken + 2);
      return { ...said, belief: Math.min(MOST_BELIEF, credit * trust) };
    });
}

/** The strongest belief in a line, from one seat or to one if they are given. 0 if it is unsaid. */
export function beliefIn<Id extends string>(
  rumours: readonly Rumour<Id>[],
  line: NoInfer<Id>,
  { from, to }: { readonly from?: Seat; readonly to?: Seat } = {},
): number {
  let strongest = 0;
  for (const rumour of rumours) {
    const fits = (from ?? rumour.seat) === rumour.seat && (to ?? rumour.to) === rumour.to;
    if (rumour.line === line && fits) strongest = Math.max(strongest, rumour.belief);
  }
  return strongest;
}
