import type { Deed } from '../../engine/index.ts';
import type { JiangjuEvent } from './types.ts';

export function deeds(event: JiangjuEvent): Deed[] {
  if (event.type === 'lowered') return [{ kind: 'yielded', seat: event.seat }];
  if (event.type !== 'bang') return [];
  const { shots, killed } = event;
  const atOthers = shots.filter(({ by, at }) => by !== at);
  return [
    ...atOthers.flatMap(({ by, at }): Deed[] => [
      { kind: 'targeted', seat: at },
      killed.includes(at) ? { kind: 'hit', seat: by } : { kind: 'dodged', seat: at },
    ]),
    ...killed.map((seat): Deed => ({ kind: 'fell', seat })),
  ];
}
