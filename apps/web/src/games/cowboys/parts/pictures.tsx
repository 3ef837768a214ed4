import type { CardId } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { useTheme } from '../../../theme/theme.ts';
import { BurstShape } from '../../../ui/Burst.tsx';
import { INK, ORANGE, PAPER, RED, VIOLET } from './palette.ts';
import { BulletShape, RayGunShape } from './shapes.tsx';

const CHAMBERS = [0, 60, 120, 180, 240, 300];

/** Each is drawn on 100 by 100 units, and inherits an outline in ink. */
export const pictures: Readonly<Record<CardId, ReactNode>> = {
  deflector: (
    <>
      <path d="M60 12l31 11v25c0 21-13 33-31 41-18-8-31-20-31-41V23z" fill={PAPER} />
      <path d="M60 24l20 7v17c0 14-8 23-20 29z" fill={VIOLET} />
      <path d="M4 20l42 30L16 76l5 6-17 4 3-17 4 4 18-22L4 33z" fill={ORANGE} />
    </>
  ),
  cloak: (
    <>
      <path
        d="M50 8c18 8 24 23 23 37l15 45-15-8-12 9-11-9-11 9-12-9-15 8 15-45C26 31 32 16 50 8z"
        fill={VIOLET}
      />
      <path d="M50 23c12 6 15 17 13 26L50 59 37 49c-2-9 1-20 13-26z" fill={INK} />
      <path d="M39 37l9 4-7 5zM61 37l-9 4 7 5z" fill={PAPER} stroke="none" />
      <path d="M50 60v12" />
    </>
  ),
  mirror: (
    <g transform="rotate(24 50 50)">
      <path d="M44 66h12l2 28H42z" fill={VIOLET} />
      <ellipse cx="50" cy="37" rx="28" ry="33" fill={ORANGE} />
      <ellipse cx="50" cy="37" rx="19" ry="24" fill={PAPER} />
      <path d="M39 37l12-14M44 48l16-18" />
    </g>
  ),
  deadman: (
    <>
      <path d="M46 18h8v22h-8z" fill={PAPER} />
      <rect x="24" y="7" width="52" height="12" rx="6" fill={ORANGE} />
      <rect x="17" y="36" width="66" height="57" rx="4" fill={VIOLET} />
      <Warning />
    </>
  ),
  misfire: <Dud />,
  pickpocket: (
    <>
      <g transform="translate(45 50) rotate(10) scale(.95)">
        <BulletShape />
      </g>
      <path d="M18 58h60v24L48 95 18 82z" fill={VIOLET} />
      <path d="M27 67h42" stroke={PAPER} strokeDasharray="3 7" strokeWidth="3" />
      <path
        d="M96 4L66 6 40 15c-8 4-5 13 2 11l20-4c6 6 4 10-3 13-7 4-2 12 5 10l20-9 12-10z"
        fill={PAPER}
      />
    </>
  ),
  flare: (
    <>
      <g transform="translate(50 50) scale(.92)">
        <BurstShape fill={RED} />
      </g>
      <circle cx="50" cy="50" r="24" fill={ORANGE} />
      <path d="M35 42l11 6-9 3zM65 42l-11 6 9 3z" fill={INK} strokeWidth="3" />
      <path d="M39 59q11 10 22 0z" fill={PAPER} strokeWidth="3" />
    </>
  ),
  hack: (
    <>
      <path d="M41 70h18l3 12h12v9H26v-9h12z" fill={VIOLET} />
      <rect x="9" y="14" width="82" height="58" rx="9" fill={PAPER} />
      <rect x="18" y="23" width="64" height="40" rx="4" fill={INK} />
      <path d="M29 33l13 10-13 10M50 54h18" stroke={ORANGE} strokeWidth="6" />
    </>
  ),
  swivel: (
    <>
      <path d="M10 44C16 8 66 0 82 26l8-5 1 27-25-12 7-5C60 14 26 18 10 44z" fill={VIOLET} />
      <g transform="translate(50 63) scale(.88)">
        <RayGunShape />
      </g>
    </>
  ),
  probe: (
    <>
      <path d="M34 28L22 13M66 28l12-15" />
      <circle cx="20" cy="12" r="7" fill={ORANGE} />
      <circle cx="80" cy="12" r="7" fill={ORANGE} />
      <path d="M50 20c44 0 42 44 12 68q-12 10-24 0C8 64 6 20 50 20z" fill={PAPER} />
      <path d="M50 42c5-1 5 6-1 6-9 0-9-15 2-16 14 0 15 22-1 23" stroke={VIOLET} />
      <path d="M29 59q14 1 15 15-14-1-15-15zM71 59q-14 1-15 15 14-1 15-15z" fill={INK} />
    </>
  ),
  spin: (
    <>
      <circle cx="50" cy="50" r="21" fill={ORANGE} />
      <path d="M31 45q20 6 36-6M33 59q20 5 37-7" strokeWidth="3" />
      {[0, 180].map((degrees) => (
        <path
          key={degrees}
          d="M8 46C10 10 54-4 78 18l7-6 5 30-29-7 8-8C50 10 18 20 8 46z"
          fill={PAPER}
          transform={`rotate(${degrees} 50 50)`}
        />
      ))}
    </>
  ),
  wormhole: (
    <>
      <ellipse cx="27" cy="32" rx="18" ry="26" fill={VIOLET} />
      <ellipse cx="29" cy="32" rx="9" ry="16" fill={INK} />
      <ellipse cx="30" cy="74" rx="14" ry="19" fill={ORANGE} />
      <ellipse cx="32" cy="74" rx="6" ry="11" fill={INK} />
      <path d="M30 26h34c38 0 38 54 2 54v10L44 74l22-16v10c20 0 20-30-2-30H30z" fill={PAPER} />
    </>
  ),
  quickdraw: (
    <>
      <path d="M62 3L24 54h22L36 97l42-56H55z" fill={PAPER} />
      <g transform="translate(53 50) rotate(-14) scale(.9)">
        <RayGunShape />
      </g>
      <path d="M62 76h26M70 87h14M12 14h20" />
    </>
  ),
  plasma: (
    <g transform="translate(52 48) rotate(45)">
      <path d="M0-50C34-36 32 10 24 44L14 30 0 58l-14-28-10 14C-32 10-34-36 0-50z" fill={VIOLET} />
      <g transform="translate(0 -8) scale(.9)">
        <BulletShape />
      </g>
    </g>
  ),
  roulette: (
    <g transform="translate(50 53)">
      <circle r="39" fill={PAPER} />
      {CHAMBERS.map((degrees) => (
        <circle
          key={degrees}
          cy="-23"
          r="8.5"
          fill={degrees === 0 ? ORANGE : INK}
          transform={`rotate(${degrees})`}
        />
      ))}
      <circle r="5" fill={VIOLET} />
      <path d="M-11-50h22L0-35z" fill={VIOLET} />
    </g>
  ),
};

/** The sign on the switch's box: a skull, or a drop. */
function Warning(): ReactNode {
  if (useTheme() === 'water') {
    return (
      <g transform="translate(50 64) scale(.68)">
        <BulletShape />
      </g>
    );
  }
  return (
    <>
      <path d="M38 75c-14-9-8-32 12-32s26 23 12 32v11H38z" fill={PAPER} />
      <path d="M42 63h.1M58 63h.1" strokeWidth="11" />
      <path d="M46 78v7M54 78v7" strokeWidth="3" />
    </>
  );
}

/** A bullet snapped in two, or a drop struck out. */
function Dud(): ReactNode {
  if (useTheme() === 'water') {
    return (
      <g transform="translate(50 50) scale(1.25)">
        <BulletShape />
        <path d="M-30 24L25-28l5 6-55 52z" fill={ORANGE} strokeWidth="3" />
      </g>
    );
  }
  return (
    <>
      <g transform="rotate(-20 40 70)">
        <path d="M26 54l8 7 7-9 7 9 8-7v28H26z" fill={ORANGE} />
        <path d="M22 82h38v9H22z" fill={ORANGE} />
      </g>
      <path
        d="M44 42c0-18 6-28 15-35 9 7 15 17 15 35l-8 7-7-9-7 9z"
        fill={PAPER}
        transform="rotate(28 59 30)"
      />
      <path d="M12 40l11 6M24 22l7 12M68 62l15 1M66 74l11 9" />
    </>
  );
}
