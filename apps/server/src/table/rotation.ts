import type { Player, TableRecord } from './record.ts';

/** A newcomer goes ahead of those who have just played, and behind those who watched them. */
export function waitingSinceNow({ finished, match }: TableRecord): number {
  const latest = match && !match.counted ? finished + 1 : finished;
  return Math.max(0, latest - 0.5);
}

/** Who plays next, clockwise: people before bots, and then whoever has waited longest. */
export function upNext({ players }: TableRecord, seats: number): readonly Player[] {
  const willing = players.filter(({ sittingOut }) => !sittingOut);
  if (willing.length <= seats) return willing;
  const chosen = willing
    .toSorted((a, b) => isBot(a) - isBot(b) || a.waitingSince - b.waitingSince)
    .slice(0, seats);
  return willing.filter((player) => chosen.includes(player));
}

function isBot({ bot }: Player): number {
  return Number(bot !== null);
}
