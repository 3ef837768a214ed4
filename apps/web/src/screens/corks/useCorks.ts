import type { Cork } from '@standoff/protocol';
import { useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';

export const FLIGHT_MS = 400;

/** What each stage gives way to, and how soon. An arm that nobody uses comes down. */
const stages = {
  flying: { lastsMs: FLIGHT_MS, next: 'landed' },
  landed: { lastsMs: 1_200, next: 'aiming' },
  aiming: { lastsMs: 6_000, next: null },
} as const;
type Stage = keyof typeof stages;

/** One player's aim at another, and the cork that may be on its way. */
export interface CorkShot {
  readonly key: number;
  readonly from: number;
  readonly to: number;
  readonly stage: Stage;
}

/** The lobby's aims and corks, the oldest first. A new aim lets a cork in the air finish its flight. */
export function useCorks(): readonly CorkShot[] {
  const { table, connection } = useTable();
  const [shots, setShots] = useState<readonly CorkShot[]>([]);

  useEffect(() => {
    let count = 0;

    function moveOnLater(key: number, stage: Stage): void {
      const { lastsMs, next } = stages[stage];
      setTimeout(() => {
        setShots((old) => advance(old, key, next));
        if (next) moveOnLater(key, next);
      }, lastsMs);
    }

    return connection.corks.listen(({ from, to, pop }: Cork) => {
      const shot = { key: ++count, from, to, stage: pop ? 'flying' : 'aiming' } as const;
      setShots((old) => withoutOldAims([...old, shot]));
      moveOnLater(shot.key, shot.stage);
    });
  }, [connection]);

  const isHere = (player: number): boolean => table.players.some(({ id }) => id === player);
  return shots.filter(({ from, to }) => isHere(from) && isHere(to));
}

function advance(shots: readonly CorkShot[], key: number, stage: Stage | null): CorkShot[] {
  if (!stage) return shots.filter((shot) => shot.key !== key);
  return withoutOldAims(shots.map((shot) => (shot.key === key ? { ...shot, stage } : shot)));
}

function withoutOldAims(shots: readonly CorkShot[]): CorkShot[] {
  return shots.filter((shot) => shot.stage !== 'aiming' || shot === latestFrom(shot.from, shots));
}

/** Where a player's arm points now. */
export function latestFrom(player: number, shots: readonly CorkShot[]): CorkShot | undefined {
  return shots.findLast(({ from }) => from === player);
}

/** The cork that has just hit a player. */
export function latestHit(player: number | null, shots: readonly CorkShot[]): CorkShot | undefined {
  return shots.findLast(({ to, stage }) => to === player && stage === 'landed');
}
