import type { Gun } from '@standoff/rules/diplomats';
import type { CSSProperties, ReactNode } from 'react';
import { useTheme } from '../../../theme/theme.ts';
import { useSecondsUntil } from '../../../ui/match-time.ts';
import { PistolShape } from '../../../ui/Pistol.tsx';
import { colourOf } from '../../../ui/puppet/coats.ts';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import { distance, type Point } from '../../../ui/ring/geometry.ts';
import { degreesTo } from '../../../ui/ring/trajectory.ts';
import { t } from '../t.ts';
import { INK, NEWSPRINT, SealShape } from './scraps.tsx';
import { useProgress } from './useProgress.ts';
import './guns.css';

interface RestProps {
  readonly gun: Gun | null;
  /** -1 for the left one, 1 for the right. */
  readonly side: number;
  readonly place: Point;
  readonly size: number;
  /** The holder's. */
  readonly look: number;
}

/** Where one gun belongs. While the gun is away, its clock stands in for it. */
export function GunRest({ gun, side, place, size, look }: RestProps): ReactNode {
  const isToy = useTheme() === 'water';
  const scale = size / 100;
  return (
    <g
      transform={`translate(${place.x} ${place.y}) scale(${scale})`}
      style={{ '--scale': scale } as CSSProperties}
    >
      {gun ? (
        <Clock gun={gun} look={look} />
      ) : (
        <g transform={`scale(${-side} 1) rotate(-14)`}>
          <path
            d="M-42-30l80-4 3 21-2 13 3 30-14 3-12-3-15 5-13-4-14 4-14-3 2-27z"
            fill={NEWSPRINT}
          />
          <path
            d="M-35-23h66M-2 12h36M-2 18h36M-2 24h22"
            stroke={INK}
            strokeWidth="2.2"
            strokeDasharray="8 2 4 2 11 2"
            opacity=".35"
          />
          <g className="dip-lying" color={isToy ? '#7ed957' : '#3b3230'}>
            <g transform="translate(-38 -9) scale(1.15)">
              <PistolShape />
            </g>
          </g>
        </g>
      )}
    </g>
  );
}

/** It fills while the gun is drawn, and runs down while it can be fired. */
function Clock({ gun, look }: { readonly gun: Gun; readonly look: number }): ReactNode {
  const { ready, against, takenAt, readyAt, returnsAt } = gun;
  const [from, to] = ready ? [readyAt, returnsAt] : [takenAt, readyAt];
  const progress = useProgress(from, to);
  const seconds = useSecondsUntil(to);
  const label = ready ? 'ready' : against === null ? 'reaching' : 'countering';
  return (
    <g className="dip-clock" color={colourOf(look)}>
      <circle r="37" fill={INK} />
      {ready && (
        <g transform="scale(.58)">
          <SealShape />
        </g>
      )}
      <circle
        r="32"
        fill="none"
        stroke="currentColor"
        strokeWidth="6"
        pathLength="1"
        strokeDasharray={`${ready ? 1 - progress : progress} 1`}
        transform="rotate(-90)"
      />
      <text className="dip-clock-seconds" y="12">
        {seconds}
      </text>
      <svg x="-13" y="-49" width="26" height="26" aria-hidden="true">
        <Portrait look={look} />
      </svg>
      <g className="dip-clock-label" transform="translate(0 29) rotate(-4)">
        <rect x="-2.2em" width="4.4em" height="1.25em" fill="currentColor" />
        <text y="1em">{t(`gun.${label}`)}</text>
      </g>
    </g>
  );
}

interface ArmProps {
  readonly gun: Gun;
  readonly from: Point;
  readonly to: Point;
  readonly disc: number;
  readonly look: number;
}

/** In hundredths of a disc: where a hand ends up, and how far a gun stops short of its clock. */
const HAND = 62;
const SHORT_OF_REST = 85;

/** A sleeve that shoots out for a gun and hauls it in. Once the gun is ready, the ring draws it. */
export function Arm({ gun, from, to, disc, look }: ArmProps): ReactNode {
  const drawn = useProgress(gun.takenAt, gun.readyAt);
  const degrees = degreesTo(from, to);
  const reach = Math.max(HAND, (100 * distance(from, to)) / disc - SHORT_OF_REST);
  const upright = Math.abs(degrees) > 90 ? -1 : 1;
  const lengths = { '--reach': reach, '--hand': HAND, '--drawn': drawn } as CSSProperties;
  return (
    <g
      className="dip-arm"
      color={colourOf(look)}
      style={lengths}
      transform={`translate(${from.x} ${from.y}) scale(${disc / 100}) rotate(${degrees}) scale(1 ${upright})`}
    >
      <rect className="dip-sleeve" y="0" width="1" height="28" fill={INK} />
      <rect className="dip-sleeve" y="4" width="1" height="20" fill="currentColor" />
      <g className="dip-hand">
        <g color="#c3cad6">
          <PistolShape />
        </g>
        <path d="M-20-2h12v32h-12z" fill="currentColor" stroke={INK} strokeWidth="2" />
        <path
          d="M-8 4l14-3 20 3q4 4-1 6l-9 1q5 4 1 7q3 5-2 7q-6 4-23 0z"
          fill="#fff"
          stroke={INK}
          strokeWidth="2"
          strokeLinejoin="round"
        />
      </g>
    </g>
  );
}
