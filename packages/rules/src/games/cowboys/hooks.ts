import {
  at,
  type CrowdGhost,
  type Deed,
  hauntedByCrowd,
  moveCrowd,
  type Seat,
  seatsWhere,
} from '../../engine/index.ts';
import { isHaunting, livingAfter } from './queries.ts';
import type { Cowboys, CowboysAction, CowboysEvent, CowboysView, Shot } from './types.ts';

export const lines = [
  'holdMirror',
  'holdDeadman',
  'truceTo',
  'gangUpTo',
  'comingForTo',
  'niceShot',
] as const;
export type CowboysLine = (typeof lines)[number];

/** A move with only one possible answer, and the sheriff's count, merely hurry the round on. */
export function isIdleMove(view: CowboysView, action: CowboysAction, seat: Seat): boolean {
  const { phase, cowboys } = view;
  if (action.type === 'aim') return livingAfter(cowboys, seat).length === 2;
  return action.type === 'count' || (phase.name === 'pick' && phase.options.length === 1);
}

export function isOut(view: CowboysView, seat: Seat): boolean {
  return !at(view.cowboys, seat).alive;
}

export function deeds(event: CowboysEvent): Deed[] {
  if (event.type === 'eliminated' || event.type === 'wounded')
    return [{ kind: 'fell', seat: event.seat }];
  return event.type === 'fired' ? event.shots.flatMap(deedsOf) : [];
}

function deedsOf({ by, at, fate, mirrored }: Shot): Deed[] {
  if (fate === 'wasted') return [];
  const landed = fate === 'hit' && !mirrored;
  return [
    { kind: 'targeted', seat: at },
    landed ? { kind: 'hit', seat: by } : { kind: 'dodged', seat: at },
  ];
}

export const crowd: CrowdGhost<Cowboys> = {
  targets: ({ settings, phase, cowboys }) =>
    settings.ghosts && isHaunting(phase) ? seatsWhere(cowboys, ({ alive }) => alive) : [],
  haunted: hauntedByCrowd,
  haunt: moveCrowd,
};
