import type { Deed, Seat } from '../engine/index.ts';
import type { TiebreakEvent, TiebreakView } from './types.ts';
import { findersOf } from './views.ts';

export const tiebreakLines = ['prizeUnderTo', 'prizeUnderMine', 'quiteSure'] as const;
export type TiebreakLine = (typeof tiebreakLines)[number];

export function isTiebreakLine(line: string): line is TiebreakLine {
  return tiebreakLines.some((each) => each === line);
}

/** The hat that a line says the prize is under, if it says so. */
export function claimedHat(said: {
  readonly seat: Seat;
  readonly line: string;
  readonly to?: Seat | null | undefined;
}): Seat | null {
  if (said.line === 'prizeUnderMine') return said.seat;
  return said.line === 'prizeUnderTo' ? (said.to ?? null) : null;
}

export function isOut({ contenders }: TiebreakView, seat: Seat): boolean {
  return !contenders.includes(seat);
}

export function deeds(event: TiebreakEvent): Deed[] {
  if (event.what !== 'fired') return [];
  const { hider, prize, aims } = event;
  return [
    ...aims.map(({ by, at }): Deed => ({ kind: at === prize ? 'hit' : 'fell', seat: by })),
    { kind: findersOf(aims, prize).length > 0 ? 'fell' : 'dodged', seat: hider },
  ];
}
