import type { Nation } from '@standoff/rules/diplomats';
import type { ReactNode } from 'react';
import { PistolShape } from '../../ui/Pistol.tsx';
import { SuitShape } from './parts/Suit.tsx';
import { BAIZE, INK, NEWSPRINT, Newspaper, SealShape, WAX } from './parts/scraps.tsx';

export function Poster(): ReactNode {
  return (
    <svg viewBox="0 0 360 150" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="360" height="150" fill="#ffbfa3" />
      <Newspaper transform="translate(40 48) rotate(-12) scale(1.3)" />
      <Newspaper transform="translate(322 52) rotate(9) scale(1.3)" />
      <path d="M180 125L118 0h132z" fill={WAX} />
      <Envoy nation="russia" transform="translate(66 76) rotate(-9) scale(.85)" />
      <Envoy nation="america" transform="translate(294 76) rotate(8) scale(.85)" />
      <Envoy nation="germany" transform="translate(136 62) rotate(5)" />
      <Envoy nation="france" transform="translate(224 62) rotate(-6)" />
      <path d="M0 112l180-13 180 11v40H0z" fill={BAIZE} />
      <g color={NEWSPRINT}>
        <g transform="translate(112 114) rotate(-7) scale(.74)">
          <PistolShape />
        </g>
        <g transform="translate(248 114) rotate(7) scale(-.74 .74)">
          <PistolShape />
        </g>
      </g>
      <g transform="translate(180 120) scale(.3)">
        <SealShape />
      </g>
    </svg>
  );
}

/** A tailcoat and a top hat, with a playing card pasted where the face should be. */
function Envoy({
  nation,
  transform,
}: {
  readonly nation: Nation;
  readonly transform: string;
}): ReactNode {
  return (
    <g transform={transform}>
      <path d="M-40 70l6-42 22-10h24l22 10 6 42z" fill={INK} />
      <path d="M-11 18h22L0 52z" fill="#fff" />
      <path d="M-9 22l18 9v-9l-18 9z" fill={WAX} />
      <rect
        x="-16"
        y="-21"
        width="32"
        height="41"
        rx="3"
        fill="#fff"
        stroke={INK}
        strokeWidth="1.5"
      />
      <g transform="translate(0 2)">
        <SuitShape nation={nation} />
      </g>
      <path d="M-24-15v-5h9l-2-25h34l-2 25h9v5z" fill={INK} />
      <path d="M-15.3-24h30.6" stroke={NEWSPRINT} strokeWidth="3" />
    </g>
  );
}
