import {
  at,
  type CrowdGhost,
  type Deed,
  hauntedByCrowd,
  moveCrowd,
  type Seat,
} from '../../engine/index.ts';
import { inWarehouse } from './queries.ts';
import type { Heist, HeistAction, HeistEvent, HeistView } from './types.ts';

export const lines = [
  'holdAce',
  'holdSlow',
  'gunsDown',
  'lowerGunTo',
  'truceTo',
  'gangUpTo',
  'bluffingTo',
] as const;
export type HeistLine = (typeof lines)[number];

/** Order matters only when bargaining in a showdown. Aims give the same result in any order. */
export function isRace({ phase, robbers }: HeistView, { type }: HeistAction): boolean {
  if (phase.name !== 'talk') return false;
  // Of two proposals, the later one stands.
  if (type === 'propose') return true;
  // The last `accept` closes a deal, unless someone flees or proposes again first.
  const awaited = inWarehouse(robbers).length - (phase.proposal?.accepted.length ?? 0);
  return phase.proposal !== null && awaited === 1 && (type === 'accept' || type === 'flee');
}

/** Saying that you are done, or haunting the same robber again, changes nobody's money. */
export function isIdleMove({ robbers }: HeistView, action: HeistAction, seat: Seat): boolean {
  if (action.type === 'haunt') return at(robbers, seat).haunting === action.target;
  return action.type === 'stay';
}

export function isOut(view: HeistView, seat: Seat): boolean {
  return at(view.robbers, seat).standing !== 'in';
}

/** Once all who are here are done talking, those who are away are too. */
export function moveForAbsent(
  { phase, robbers }: HeistView,
  absent: readonly Seat[],
): { seat: Seat; action: HeistAction } | null {
  if (phase.name !== 'talk' || inWarehouse(robbers).length < 2) return null;
  const talking = inWarehouse(robbers).filter((seat) => !at(robbers, seat).staying);
  const [seat] = talking;
  const onlyAbsent = talking.every((each) => absent.includes(each));
  return seat !== undefined && onlyAbsent ? { seat, action: { type: 'stay' } } : null;
}

/** Holstering is not counted, since it costs nothing and can be undone at once. */
export function deeds(event: HeistEvent): Deed[] {
  if (event.type === 'fled') return [{ kind: 'yielded', seat: event.seat }];
  if (event.type !== 'shot') return [];
  return [
    { kind: 'targeted', seat: event.at },
    { kind: 'hit', seat: event.by },
    { kind: 'fell', seat: event.at },
  ];
}

export const crowd: CrowdGhost<Heist> = {
  targets: ({ settings, phase, robbers }) =>
    settings.ghosts && phase.name === 'talk' ? inWarehouse(robbers) : [],
  haunted: hauntedByCrowd,
  haunt: moveCrowd,
};
