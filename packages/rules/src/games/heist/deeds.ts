import type { Deed } from '../../engine/index.ts';
import type { HeistEvent } from './types.ts';

/** Holstering is no deed, since it costs nothing and can be undone at once. */
export function deeds(event: HeistEvent): Deed[] {
  if (event.type === 'fled') return [{ kind: 'yielded', seat: event.seat }];
  if (event.type !== 'shot') return [];
  return [
    { kind: 'targeted', seat: event.at },
    { kind: 'hit', seat: event.by },
    { kind: 'fell', seat: event.at },
  ];
}
