import type { Deed } from '../../engine/index.ts';
import type { DuelEvent } from './types.ts';

export function deeds(event: DuelEvent): Deed[] {
  if (event.type !== 'revealed') return [];
  return event.plays.flatMap(({ move, hit }, seat): Deed[] => {
    if (move === 'charge' || move === 'guard') return [];
    const targeted = { kind: 'targeted', seat: 1 - seat } as const;
    if (!hit) return [targeted, { kind: 'dodged', seat: 1 - seat }];
    return [targeted, { kind: 'hit', seat }, { kind: 'fell', seat: 1 - seat }];
  });
}
