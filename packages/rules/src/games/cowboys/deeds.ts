import type { Deed } from '../../engine/index.ts';
import type { CowboysEvent } from './types.ts';
import type { Shot } from './volley.ts';

export function deeds(event: CowboysEvent): Deed[] {
  if (event.type === 'eliminated') return [{ kind: 'fell', seat: event.seat }];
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
