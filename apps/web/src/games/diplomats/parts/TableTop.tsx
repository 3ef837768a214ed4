import { allSeats, at } from '@standoff/rules';
import { DIPLOMATS, type DiplomatsView } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import type { Cast } from '../../../ui/cast.ts';
import type { RingPlan } from '../../../ui/ring/Ring.tsx';
import { Arm, GunRest } from './Guns.tsx';
import { BAIZE, NEWSPRINT } from './scraps.tsx';

interface Props {
  readonly view: DiplomatsView;
  readonly cast: Cast;
  readonly plan: RingPlan;
}

/** The table itself, the two guns in its middle, and the arms that take them. */
export function TableTop({ view, cast, plan }: Props): ReactNode {
  const { placeOf, middle, disc } = plan;
  const places = allSeats(DIPLOMATS).map(placeOf);
  const [top, bottom] = [
    Math.min(...places.map(({ y }) => y)),
    Math.max(...places.map(({ y }) => y)),
  ];
  const radiusX = middle.x - Math.min(...places.map(({ x }) => x));
  const cloth = { cx: middle.x, cy: (top + bottom) / 2, rx: radiusX, ry: (bottom - top) / 2 };
  // The guns lie side by side, and on a tall, narrow table one slips above the other to stay large.
  const room = radiusX - 0.8 * disc;
  const rise = Math.max(0, Math.min(0.9 * disc, cloth.ry - 2.4 * disc));
  const size = Math.min(1.75 * disc, room + rise / 2);
  const spread = Math.min(1.3 * disc, room / 2 - rise / 4);
  const rests = view.guns.map((gun, index) => {
    const side = 2 * index - 1;
    const place = { x: middle.x + side * spread, y: middle.y + side * rise };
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
              from={placeOf(gun.holder)}
              to={place}
              disc={disc}
              look={look}
            />
          ),
      )}
    </svg>
  );
}
