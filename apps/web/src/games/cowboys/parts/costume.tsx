import type { Boon } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import type { Costume } from '../../../ui/puppet/costume.ts';
import { stetson } from '../../../ui/puppet/hats.tsx';
import { ORANGE, PAPER, RED, TIN, VIOLET } from './palette.ts';
import { RayGunShape } from './shapes.tsx';

const SKY = '#58b7f5';

/** A ten-gallon hat with an aerial, and a ray gun. */
export const costume: Costume = {
  hat: (
    <>
      <path d="M14-34l8-16" strokeWidth="3.5" />
      <circle cx="24" cy="-53" r="6" fill={ORANGE} strokeWidth="3" />
      {stetson}
    </>
  ),
  gun: (
    <g transform="translate(32) scale(.78)">
      <RayGunShape />
    </g>
  ),
};

/** What each lasting card puts on its owner. */
export const boonGear: Readonly<Record<Boon, ReactNode>> = {
  deflector: (
    <g className="cowboys-gear" strokeWidth="6">
      <path d="M0-92L92-40V98L0 150-92 98V-40z" fill={SKY} fillOpacity=".22" stroke={SKY} />
      <path d="M-74-28L-34-52" stroke="#fff" />
    </g>
  ),
  cloak: (
    <path
      className="cowboys-gear cowboys-cloak"
      d="M-30 34H30L62 146 40 134 20 148 0 134-20 148-40 134-62 146z"
      fill={VIOLET}
    />
  ),
  mirror: (
    <g className="cowboys-gear">
      <ellipse cy="92" rx="46" ry="54" fill={ORANGE} />
      <ellipse cy="92" rx="34" ry="42" fill="#d9f1ff" strokeWidth="3" />
      <path d="M-20 92L6 64M-12 112L20 76" stroke="#fff" strokeWidth="7" />
    </g>
  ),
  deadman: (
    <g className="cowboys-gear" strokeWidth="3.5">
      <path d="M-33 68h16v54h-16zM-16 66h16v58h-16zM1 66h16v58H1zM18 68h16v54H18z" fill={RED} />
      <path d="M-37 88h75v14h-75z" fill="#3b3238" />
      <circle cy="95" r="12" fill={PAPER} />
      <path d="M0 88v7h6" fill="none" strokeWidth="2.5" />
    </g>
  ),
  plasma: (
    <path
      className="cowboys-gear"
      d="M-70-20l-16 24 18 4-14 28M70-20l16 24-18 4 14 28M-60 96l-16 16 14 4-10 18M60 96l16 16-14 4 10 18"
      fill="none"
      stroke="#ff5ce1"
      strokeWidth="7"
    />
  ),
};

/** What a card that passes, or a hit, does to whoever it touches. */
export const trickGear = {
  stars: (
    <g className="cowboys-gear" fill="#ffd83d" strokeWidth="3">
      {['-58 -22', '60 -14', '-50 34', '54 40'].map((place) => (
        <path
          key={place}
          d="M0-16L5-5 16 0 5 5 0 16-5 5-16 0-5-5z"
          transform={`translate(${place})`}
        />
      ))}
    </g>
  ),
  soot: (
    <g className="cowboys-gear" fill="#77707d" strokeWidth="3.5">
      <path d="M44 46a13 13 0 0 1 4-25 17 17 0 0 1 32-6 14 14 0 0 1 6 27z" />
      <path d="M-44 46a13 13 0 0 0-4-25 17 17 0 0 0-32-6 14 14 0 0 0-6 27z" />
    </g>
  ),
  trance: (
    <g className="cowboys-gear" fill="none" stroke="#5fd68b" strokeWidth="5">
      <circle r="62" />
      <circle r="80" strokeDasharray="14 16" />
    </g>
  ),
  portal: (
    <g className="cowboys-gear" fill="none" stroke="#5fd68b" strokeWidth="7">
      <path
        d="M0 92a8 8 0 0 1 14 4 18 18 0 0 1-34 4 30 30 0 0 1 54-24 44 44 0 0 1-70 50"
        stroke={TIN}
        strokeWidth="13"
      />
      <path d="M0 92a8 8 0 0 1 14 4 18 18 0 0 1-34 4 30 30 0 0 1 54-24 44 44 0 0 1-70 50" />
    </g>
  ),
};
