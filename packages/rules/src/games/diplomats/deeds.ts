import type { Deed } from '../../engine/index.ts';
import type { DiplomatsEvent } from './types.ts';

export function deeds(event: DiplomatsEvent): Deed[] {
  switch (event.type) {
    case 'shot':
      return [
        { kind: 'targeted', seat: event.at },
        { kind: 'hit', seat: event.by },
        { kind: 'fell', seat: event.at },
      ];
    case 'returned':
      if (event.reason === 'dropped') return [{ kind: 'yielded', seat: event.seat }];
      return event.reason === 'heldTooLong' ? [{ kind: 'bluffed', seat: event.seat }] : [];
    default:
      return [];
  }
}
