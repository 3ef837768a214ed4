// The patterns that several games' storytellers look for.
import { leaders, type Seat } from './seats.ts';
import type { Claim, StoryNotice } from './storyteller.ts';

/** One seat's shot, aim or trick at another. */
export interface Attack {
  readonly by: Seat;
  readonly at: Seat;
}

export function about<const Topic extends string>(
  topic: Topic,
  ...seats: Seat[]
): StoryNotice<Topic> {
  return { topic, seats };
}

/** Whether one of the others was made the opposite way. */
export function answers({ by, at }: Attack, others: readonly Attack[]): boolean {
  return by !== at && others.some((other) => other.by === at && other.at === by);
}

/** The attacks that have yet to be repaid. */
export function grudgesAfter(grudges: readonly Attack[], attacks: readonly Attack[]): Attack[] {
  const isRepeated = (old: Attack): boolean =>
    attacks.some(({ by, at }) => by === old.by && at === old.at);
  const open = grudges.filter((old) => !answers(old, attacks) && !isRepeated(old));
  return [...open, ...attacks.map(({ by, at }) => ({ by, at }))];
}

/** How many other seats are attacking this one. */
export function attackersOf(seat: Seat, attacks: readonly Attack[]): number {
  return new Set(attacks.filter(({ by, at }) => at === seat && by !== seat).map(({ by }) => by))
    .size;
}

/** Where each seat's gun points, as attacks. */
export function aimsOf(bySeat: readonly { readonly aim: Seat | null }[]): Attack[] {
  return bySeat.flatMap(({ aim }, by) => (aim === null ? [] : [{ by, at: aim }]));
}

export function hasSaid(
  claims: readonly Claim[],
  seat: Seat,
  line: string,
  to: Seat | null = null,
): boolean {
  return claims.some((claim) => claim.seat === seat && claim.line === line && claim.to === to);
}

/** What a seat last claimed, of some lines that rule each other out. */
export function lastClaim<Meaning>(
  claims: readonly Claim[],
  seat: Seat,
  meanings: Readonly<Record<string, Meaning>>,
): Meaning | undefined {
  const last = claims.findLast(
    (claim) => claim.seat === seat && Object.hasOwn(meanings, claim.line),
  );
  return last && meanings[last.line];
}

/** The one seat that is ahead of all the others, if there is one. */
export function soleLeader(scores: readonly number[]): Seat | null {
  const [leader, rival] = leaders(scores);
  return leader !== undefined && rival === undefined ? leader : null;
}

/** Those who were behind, and whose point for this round has put them in the lead or level with it. */
export function caughtUp(scores: readonly number[], scorers: readonly Seat[]): Seat[] {
  const before = scores.map((score, seat) => score - Number(scorers.includes(seat)));
  return leaders(scores).filter((seat) => !leaders(before).includes(seat));
}
