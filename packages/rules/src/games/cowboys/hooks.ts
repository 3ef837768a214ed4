import { at, type Deed, type Seat } from '../../engine/index.ts';
import type { CowboysEvent, CowboysView, Shot } from './types.ts';

export const lines = [
  'holdMirror',
  'holdDeadman',
  'truceTo',
  'gangUpTo',
  'comingForTo',
  'niceShot',
] as const;
export type CowboysLine = (typeof lines)[number];

export function isOut(view: CowboysView, seat: Seat): boolean {
  return !at(view.cowboys, seat).alive;
}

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
