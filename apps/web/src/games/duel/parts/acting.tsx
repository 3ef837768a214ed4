import { at } from '@standoff/rules';
import { type DuelView, fires, OVERCHARGE_COST, type Play } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import type { Side } from '../../../ui/puppet/joints.ts';
import type { Acting } from '../../../ui/puppet/Puppet.tsx';
import { MoveShape } from './MoveIcon.tsx';

/** How a duellist stands who is `facing` one way. One who is hit stays up until the director lets them fall. */
export function actingOf(view: DuelView, seat: number, facing: Side, isYetToFall = false): Acting {
  const turned = { gaze: headingOf(facing, 0), towards: facing === 1 ? -1 : 1 } as const;
  const rival = at(view.duellists, 1 - seat);
  if (view.phase !== 'reveal' || !view.plays) {
    const isCornered = rival.energy >= OVERCHARGE_COST;
    const mood = view.locked[seat] ? 'smug' : isCornered ? 'sweating' : 'glaring';
    return { ...turned, mood, guns: [{ side: facing, degrees: headingOf(facing, 62) }] };
  }
  const [own, theirs] = [at(view.plays, seat), at(view.plays, 1 - seat)];
  const move = { ...turned, ...moveOf(own, theirs, facing) };
  if (!theirs.hit) return own.spooked ? { ...move, mood: 'shocked' } : move;
  if (isYetToFall) return { ...move, mood: 'shocked' };
  if (rival.hits >= view.settings.target) return { ...turned, pose: 'down' };
  return { ...move, pose: 'struck', mood: 'shocked' };
}

function moveOf(own: Play, theirs: Play, facing: Side): Acting {
  if (fires(own.move))
    return {
      mood: 'glaring',
      guns: [{ side: facing, degrees: headingOf(facing, 0), isFiring: true }],
    };
  const faced = (gear: ReactNode): ReactNode => <g transform={`scale(${facing} 1)`}>{gear}</g>;
  if (own.move === 'charge') {
    return {
      mood: 'gleeful',
      guns: [{ side: facing, degrees: headingOf(facing, -75) }],
      gear: faced(<Cartridge />),
    };
  }
  const isTested = fires(theirs.move);
  return {
    mood: isTested ? 'smug' : 'sweating',
    gear: faced(<Shield state={theirs.hit ? 'broken' : isTested ? 'rung' : 'whole'} />),
  };
}

function headingOf(facing: Side, degreesDown: number): number {
  return facing === 1 ? degreesDown : 180 - degreesDown;
}

function Cartridge(): ReactNode {
  return (
    <g className="street-cartridge">
      <g transform="translate(92 -46) scale(2.3)" fill="#ffc93c" strokeWidth="1.6">
        <MoveShape move="charge" />
      </g>
    </g>
  );
}

const TOP_HALF = 'M50-6Q78-20 106-6V52L92 44 80 60 66 46 50 58z';
const BOTTOM_HALF = 'M50 58L66 46 80 60 92 44 106 52V84Q104 120 78 136 52 120 50 84z';

/** A slab of boiler plate. */
function Shield({ state }: { readonly state: 'whole' | 'rung' | 'broken' }): ReactNode {
  return (
    <g className="street-shield" data-state={state} fill="#8e9aa8">
      {state === 'broken' ? (
        <>
          <path d={TOP_HALF} transform="rotate(-24 78 20) translate(22 -30)" />
          <path d={BOTTOM_HALF} transform="rotate(28 78 100) translate(14 14)" />
        </>
      ) : (
        <>
          <path d="M50-6Q78-20 106-6V84Q104 120 78 136 52 120 50 84z" />
          <path d="M61 4h0M95 4h0M61 84h0M95 84h0M78 120h0" strokeWidth="7" />
          <path
            d="M78 26l6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z"
            fill="currentColor"
            strokeWidth="3"
          />
        </>
      )}
      {state === 'rung' && (
        <path
          d="M118 6q10 10 10 22M118 92q10-10 10-22M132-6q14 14 14 30M132 104q14-14 14-30"
          fill="none"
          stroke="#fff"
        />
      )}
    </g>
  );
}
