import { at, type Deed, type Seat } from '../../engine/index.ts';
import { fires } from './queries.ts';
import type { TournamentEvent, TournamentView } from './tournament/types.ts';
import { openTie } from './tournament/views.ts';
import type { DuelEvent, DuelView, Round } from './types.ts';

export const lines = [
  'willBlast',
  'willGuard',
  'willCharge',
  'dareYou',
  'readYou',
  'niceShot',
] as const;
export type DuelLine = (typeof lines)[number];

export function isOut(view: DuelView | TournamentView, seat: Seat): boolean {
  return 'ties' in view && openTie(view, seat) === null;
}

export function deeds(event: DuelEvent | TournamentEvent): Deed[] {
  if (event.type === 'revealed') return deedsIn([0, 1], event.plays);
  if (event.type !== 'volley') return [];
  return event.exchanges.flatMap(({ seats, plays }) => deedsIn(seats, plays));
}

function deedsIn(seats: readonly Seat[], plays: Round): Deed[] {
  return plays.flatMap(({ move, hit }, side): Deed[] => {
    if (!fires(move)) return [];
    const rival = at(seats, 1 - side);
    const targeted = { kind: 'targeted', seat: rival } as const;
    if (!hit) return [targeted, { kind: 'dodged', seat: rival }];
    return [targeted, { kind: 'hit', seat: at(seats, side) }, { kind: 'fell', seat: rival }];
  });
}
