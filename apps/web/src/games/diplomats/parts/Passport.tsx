import type { Nation } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import { SuitShape } from './Suit.tsx';
import { INK, NEWSPRINT } from './scraps.tsx';

const [RED, WHITE, BLUE] = ['#d52b1e', '#fff', '#1f4fb0'];

/** Each flag is 36 units by 24. */
const flags: Readonly<Record<Nation, readonly (readonly [fill: string, shape: string])[]>> = {
  russia: [
    [WHITE, 'M0 0h36v8H0z'],
    [BLUE, 'M0 8h36v8H0z'],
    [RED, 'M0 16h36v8H0z'],
  ],
  france: [
    [BLUE, 'M0 0h12v24H0z'],
    [WHITE, 'M12 0h12v24H12z'],
    [RED, 'M24 0h12v24H24z'],
  ],
  germany: [
    [INK, 'M0 0h36v8H0z'],
    [RED, 'M0 8h36v8H0z'],
    ['#ffce00', 'M0 16h36v8H0z'],
  ],
  america: [
    [WHITE, 'M0 0h36v24H0z'],
    [RED, 'M0 0h36v4H0zM0 7h36v3H0zM0 14h36v3H0zM0 20h36v4H0z'],
    [BLUE, 'M0 0h17v14H0z'],
  ],
};

/** Shut, every passport looks the same. Open, it shows a flag and that nation's suit. */
export function Passport({ nation }: { readonly nation: Nation | null }): ReactNode {
  return (
    <svg
      key={nation}
      className="dip-passport"
      data-open={nation !== null}
      viewBox="0 0 50 68"
      aria-hidden="true"
    >
      <rect
        x="1.5"
        y="1.5"
        width="47"
        height="65"
        rx="4"
        fill={nation ? NEWSPRINT : '#7c1f2c'}
        stroke={INK}
        strokeWidth="3"
      />
      {nation ? (
        <>
          <g transform="translate(7 7)">
            {flags[nation].map(([fill, shape]) => (
              <path key={fill} d={shape} fill={fill} />
            ))}
            <path d="M0 0h36v24H0z" fill="none" stroke={INK} strokeWidth="1.5" />
          </g>
          <g transform="translate(25 48) scale(1.1)">
            <SuitShape nation={nation} />
          </g>
        </>
      ) : (
        <path
          d="M25 16a13 13 0 1 1 0 26 13 13 0 0 1 0-26c-8 8-8 18 0 26 8-8 8-18 0-26M12 29h26M13 53h24"
          fill="none"
          stroke="#f0c660"
          strokeWidth="2.2"
        />
      )}
    </svg>
  );
}
