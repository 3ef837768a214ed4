import type { Seat } from '@standoff/rules';
import { type ReactNode, useEffect, useState } from 'react';
import type { Mood } from '../puppet/Expression.tsx';
import type { HeldGun } from '../puppet/joints.ts';
import { Portrait } from '../puppet/Portrait.tsx';
import { Puppet } from '../puppet/Puppet.tsx';
import type { Aim, RingPlan } from './plan.ts';
import type { SeatStatus } from './RingSeat.tsx';
import { degreesTo } from './trajectory.ts';

const GLANCE_MS = 900;
const GUNS_TO_SWEAT = 2;

interface Props {
  readonly seat: Seat;
  readonly look: number;
  readonly status: SeatStatus;
  readonly aims: readonly Aim[];
  readonly guns: readonly HeldGun[];
  readonly plan: RingPlan;
}

/** A seat's puppet or face. Unless the game says otherwise, how it acts follows from the guns. */
export function Actor({ seat, look, status, aims, guns, plan }: Props): ReactNode {
  const live = aims.filter(({ at, state }) => at !== null && state !== 'spent');
  const target = live.find(({ from }) => from === seat)?.at ?? null;
  const threats = live.filter(({ at }) => at === seat).map(({ from }) => from);
  const watched = useGlance(threats) ?? target ?? threats[0] ?? seat;
  const place = plan.placeOf(seat);
  const gaze = watched === seat ? null : degreesTo(place, plan.placeOf(watched));
  const isDown = status.state === 'down';
  const pose = isDown
    ? 'down'
    : (status.pose ?? (threats.length > 0 && guns.length === 0 ? 'handsUp' : undefined));
  const mood = isDown ? 'down' : (status.mood ?? moodOf(status, target, threats));

  if (!plan.hasFigures) return <Portrait look={look} mood={mood} gaze={gaze} />;
  return (
    <Puppet
      look={look}
      pose={pose}
      mood={mood}
      gaze={gaze}
      guns={isDown || status.pose ? [] : guns}
      towards={place.x < plan.middle.x ? -1 : 1}
      gear={status.gear}
    />
  );
}

function moodOf(
  { pose }: SeatStatus,
  target: Seat | null,
  threats: readonly Seat[],
): Mood | undefined {
  if (pose === 'rich' || pose === 'cheering') return 'gleeful';
  if (pose === 'running' || threats.length >= GUNS_TO_SWEAT) return 'sweating';
  return target === null ? undefined : 'glaring';
}

/** Whoever has just turned a gun on this seat, for a moment. */
function useGlance(threats: readonly Seat[]): Seat | undefined {
  const [seen, setSeen] = useState<{ threats: readonly Seat[]; newest?: Seat | undefined }>({
    threats,
  });
  if (seen.threats.join() !== threats.join()) {
    setSeen({ threats, newest: threats.find((seat) => !seen.threats.includes(seat)) });
  }
  useEffect(() => {
    if (seen.newest === undefined) return undefined;
    const timer = setTimeout(() => setSeen({ threats: seen.threats }), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [seen]);
  return seen.newest;
}
