import { at, type Seat, update } from './seats.ts';
import type { Remark } from './talk.ts';

/** One of a game's lines, and whom it is addressed to. */
export interface Line<Id extends string = string> {
  readonly line: Id;
  readonly to?: Seat | undefined;
}

export interface Said<Id extends string = string> extends Line<Id> {
  readonly seat: Seat;
}

/** What another seat has said, as one bot takes it. */
export interface Rumour<Id extends string = string> extends Said<Id> {
  /** From 0 to below 1. */
  readonly belief: number;
}

/** What has been said in the open, and how far each seat's word has held. */
export interface Hearsay {
  /** The latest last. A seat's line is here once, so that saying it again adds no weight. */
  readonly standing: readonly Said[];
  readonly records: readonly { readonly kept: number; readonly broken: number }[];
}

/** A lie costs as much trust as this many truths earn. */
const COST_OF_A_LIE = 2;
const MOST_BELIEF = 0.9;

export function noHearsay(seats: number): Hearsay {
  return { standing: [], records: Array.from({ length: seats }, () => ({ kept: 0, broken: 0 })) };
}

/** Null for chat, which no bot understands. */
export function saidIn({ seat, words }: Remark): Said | null {
  return 'line' in words ? { seat, ...words } : null;
}

export function hear(hearsay: Hearsay, said: Said): Hearsay {
  const others = hearsay.standing.filter(
    ({ seat, line }) => seat !== said.seat || line !== said.line,
  );
  return { ...hearsay, standing: [...others, said] };
}

/** Each line that is now known to be true or false goes on its speaker's record. */
export function putToTheTest(hearsay: Hearsay, isTrue: (said: Said) => boolean | null): Hearsay {
  let { records } = hearsay;
  const standing: Said[] = [];
  for (const said of hearsay.standing) {
    const verdict = isTrue(said);
    const { kept, broken } = at(records, said.seat);
    if (verdict === null) standing.push(said);
    else
      records = update(records, said.seat, verdict ? { kept: kept + 1 } : { broken: broken + 1 });
  }
  return { standing, records };
}

/** A stranger's word is worth a half, times the listener's credulity. */
export function rumoursFor({ standing, records }: Hearsay, me: Seat, credulity: number): Rumour[] {
  return standing
    .filter(({ seat }) => seat !== me)
    .map((said) => {
      const { kept, broken } = at(records, said.seat);
      const credit = (kept + 1) / (kept + COST_OF_A_LIE * broken + 2);
      return { ...said, belief: Math.min(MOST_BELIEF, credit * credulity) };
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
