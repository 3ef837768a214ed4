import { at } from '@standoff/rules';
import type { DiplomatsView } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import type { Cast } from '../../../ui/cast.ts';
import { chestOf, type RingPlan } from '../../../ui/ring/plan.ts';
import { Arm, GunRest } from './Guns.tsx';
import { BAIZE, NEWSPRINT } from './scraps.tsx';

interface Props {
  readonly view: DiplomatsView;
  readonly cast: Cast;
  readonly plan: RingPlan;
}

/** The table itself, the two guns in its middle, and the arms that take them. */
export function TableTop({ view, cast, plan }: Props): ReactNode {
  const { middle, disc } = plan;
  const cloth = clothOf(plan);
  // The guns lie side by side, and on a tall, narrow table one slips above the other to stay large.
  const room = cloth.rx - 0.8 * disc;
  const rise = Math.max(0, Math.min(0.9 * disc, cloth.ry - 2.4 * disc));
  const size = Math.min((plan.hasFigures ? 1.25 : 1.75) * disc, room + rise / 2);
  const spread = Math.min((plan.hasFigures ? 0.8 : 1.3) * disc, room / 2 - rise / 4);
  const rests = view.guns.map((gun, index) => {
    const side = 2 * index - 1;
    const place = {
      x: middle.x + side * spread,
      y: (plan.hasFigures ? cloth.cy : middle.y) + side * rise,
    };
    return { gun, side, place, look: gun ? at(cast.people, gun.holder).look : 0 };
  });

  return (
    <svg className="dip-baize" aria-hidden="true">
      <ellipse {...cloth} fill={BAIZE} stroke="#2b1a12" strokeWidth={disc * 0.16} />
      <ellipse
        {...cloth}
        rx={cloth.rx - disc * 0.22}
        ry={cloth.ry - disc * 0.22}
        fill="none"
        stroke={NEWSPRINT}
        strokeWidth={disc * 0.015}
        strokeDasharray={disc * 0.07}
        opacity=".5"
      />
      {rests.map((rest) => (
        <GunRest key={rest.side} {...rest} size={size} />
      ))}
      {rests.map(
        ({ gun, side, place, look }) =>
          gun?.ready === false && (
            <Arm
              key={side}
              gun={gun}
              from={chestOf(plan, gun.holder)}
              to={place}
              disc={disc}
              look={look}
            />
          ),
      )}
    </svg>
  );
}

/** Faces sit round its edge, and whole figures stand back from it. */
function clothOf({
  places,
  middle,
  disc,
  hasFigures,
}: RingPlan): Record<'cx' | 'cy' | 'rx' | 'ry', number> {
  const heights = places.map(({ y }) => y);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  const rx = middle.x - Math.min(...places.map(({ x }) => x));
  const cy = (top + bottom) / 2;
  if (!hasFigures) return { cx: middle.x, cy, rx, ry: (bottom - top) / 2 };
  return { cx: middle.x, cy: cy + 1.2 * disc, rx: rx - 0.6 * disc, ry: 1.25 * disc };
}
