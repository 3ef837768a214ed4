// Each head is about 100 units across, centred on the origin.
import type { ReactNode } from 'react';
import { Both, CREAM, INK } from './ink.tsx';

export interface Animal {
  readonly fur: string;
  readonly skull: string;
  /** The right ear, or whatever else lies behind the skull. It is mirrored. */
  readonly ear?: ReactNode;
  /** Patches of colour on the right of the face. They are mirrored, and have no outline. */
  readonly markings?: ReactNode;
  readonly nose: ReactNode;
  /** The right eye's centre. */
  readonly eye?: readonly [x: number, y: number];
  readonly mouthY?: number;
  /** How much higher than usual a hat sits. */
  readonly hatLift?: number;
}

const ROUND = 'M0-41C28-41 47-24 47 2S28 43 0 43-47 28-47 2-28-41 0-41z';
const WIDE = 'M0-38C30-38 51-20 51 6S28 42 0 42-51 32-51 6-30-38 0-38z';
const TUFTED =
  'M0-40C22-40 38-32 43-14L58 10C40 34 18 42 0 44-18 42-40 34-58 10L-43-14C-38-32-22-40 0-40z';
const TALL = 'M0-42C26-42 40-26 41-2S30 46 0 46-42 22-41-2-26-42 0-42z';
const PINK = '#f59aa6';

const button = <path d="M-7 9Q0 5 7 9 5 16 0 16T-7 9z" fill={INK} strokeWidth="3" />;
const pinkButton = <path d="M-6 9H6L0 16z" fill={PINK} strokeWidth="3" />;
const muzzle = (fill: string): ReactNode => <ellipse cy="21" rx="23" ry="18" fill={fill} />;
const whiskers = (
  <Both>
    <path d="M30 15l27-5M30 22l26 4" strokeWidth="2.5" />
  </Both>
);
const beak = (fill: string): ReactNode => (
  <path d="M-10 8Q0 1 10 8L0 21z" fill={fill} strokeWidth="3.5" />
);

/** A head's number is its place here, and is stored, so new ones go at the end. */
export const animals = {
  fox: {
    fur: '#ef7a2b',
    skull: TUFTED,
    ear: (
      <>
        <path d="M12-36L46-68C52-48 50-30 44-14z" />
        <path d="M28-37l14-15c2 8 2 15 0 23z" fill={INK} stroke="none" />
      </>
    ),
    markings: <path d="M-1 12C14 6 36 3 57 10 39 33 18 42-1 43z" fill={CREAM} />,
    nose: button,
  },
  bear: {
    fur: '#96623a',
    skull: ROUND,
    ear: (
      <>
        <circle cx="37" cy="-32" r="16" />
        <circle cx="39" cy="-34" r="7" fill="#e3b98a" stroke="none" />
      </>
    ),
    markings: muzzle('#e3b98a'),
    nose: button,
  },
  raccoon: {
    fur: '#a7adb8',
    skull: TUFTED,
    ear: <path d="M16-36C26-54 38-58 46-56 50-44 48-30 43-16z" fill="#565b6b" />,
    markings: (
      <>
        <path d="M-1-12C14-26 36-22 46-9L55 6C36 14 14 12-1 4z" fill="#565b6b" />
        <ellipse cy="24" rx="20" ry="17" fill={CREAM} />
      </>
    ),
    nose: button,
  },
  pig: {
    fur: '#f8aeb4',
    skull: WIDE,
    ear: <path d="M18-34C30-52 48-54 58-46 58-34 52-22 44-16z" fill="#ee8896" />,
    nose: (
      <>
        <ellipse cy="13" rx="16" ry="10" fill="#ee8896" strokeWidth="3.5" />
        <path d="M-5 11v4M5 11v4" />
      </>
    ),
    eye: [19, -9],
    mouthY: 31,
  },
  owl: {
    fur: '#a9784a',
    skull: WIDE,
    ear: <path d="M14-36L54-54C50-44 56-42 60-40 54-32 50-24 46-14z" fill="#7a5030" />,
    markings: <circle cx="20" cy="-3" r="23" fill={CREAM} />,
    nose: beak('#ffc93c'),
    eye: [20, -4],
    mouthY: 30,
  },
  frog: {
    fur: '#74bd4c',
    skull:
      'M0-24C6-46 40-48 43-18 52-10 55 0 55 10 55 32 28 42 0 42S-55 32-55 10C-55 0-52-10-43-18-40-48-6-46 0-24z',
    markings: <path d="M-1 24C20 24 40 20 53 12 52 32 26 41-1 41z" fill="#cfe89a" />,
    nose: <path d="M-5 4v1M5 4v1" />,
    eye: [23, -18],
    mouthY: 20,
    hatLift: 11,
  },
  rabbit: {
    fur: '#f1ebe4',
    skull: ROUND,
    ear: (
      <g transform="rotate(22 20 -34)">
        <ellipse cx="22" cy="-58" rx="13" ry="32" />
        <ellipse cx="22" cy="-58" rx="5" ry="21" fill={PINK} stroke="none" />
      </g>
    ),
    markings: <circle cx="32" cy="17" r="8" fill="#fbcfd0" />,
    nose: pinkButton,
  },
  cat: {
    fur: '#737c96',
    skull: WIDE,
    ear: (
      <>
        <path d="M14-36L46-58 49-10z" />
        <path d="M30-36l10-8 1 17z" fill={PINK} stroke="none" />
      </>
    ),
    markings: <ellipse cy="24" rx="19" ry="15" fill="#dfe3ee" />,
    nose: (
      <>
        {whiskers}
        {pinkButton}
      </>
    ),
  },
  bull: {
    fur: '#b5502f',
    skull: TALL,
    ear: (
      <>
        <path d="M30-30C48-28 58-36 60-56 74-34 60-12 36-14z" fill={CREAM} />
        <path d="M38-10C50-14 60-8 63-2 54 6 44 6 38 2z" />
      </>
    ),
    nose: (
      <>
        <rect x="-31" y="7" width="62" height="39" rx="19" fill="#f0b9a0" />
        <path d="M-12 17v3M12 17v3" strokeWidth="6" />
      </>
    ),
    eye: [16, -10],
    mouthY: 32,
  },
  lion: {
    fur: '#f2b84b',
    skull: 'M0-36C24-36 40-22 40 2S24 41 0 41-40 26-40 2-24-36 0-36z',
    ear: (
      <path
        d="M-1-52Q16-62 26-47 46-50 47-30 64-22 54-3 66 12 50 25 52 45 31 45 18 62-1 52"
        fill="#a8481f"
      />
    ),
    markings: muzzle(CREAM),
    nose: button,
    eye: [16, -6],
  },
  elephant: {
    fur: '#9fb0c4',
    skull: TALL,
    ear: (
      <>
        <path d="M30-26C50-46 72-32 70-4S52 36 34 22z" />
        <path d="M42-18C54-28 62-18 60-3S52 20 42 16z" fill={PINK} stroke="none" />
      </>
    ),
    nose: <path d="M-9 4C-11 22 4 30 18 24 27 20 30 12 29 5L19 4C18 14 9 15 8 3" strokeWidth="4" />,
    eye: [18, -11],
    mouthY: 33,
  },
  hound: {
    fur: '#dfae72',
    skull: TALL,
    ear: <path d="M24-38C48-42 62-14 62 16 62 36 40 38 36 18z" fill="#6b4026" />,
    markings: <path d="M-1-41H5C6-10 12 2 24 14 30 34 14 45-1 45z" fill={CREAM} />,
    nose: <ellipse cy="12" rx="9" ry="6" fill={INK} />,
    mouthY: 29,
  },
  panda: {
    fur: '#fbf7ef',
    skull: WIDE,
    ear: <circle cx="39" cy="-31" r="16" fill="#3c3742" />,
    markings: (
      <ellipse cx="19" cy="-3" rx="17" ry="20" fill="#57515f" transform="rotate(-24 19 -3)" />
    ),
    nose: button,
    eye: [19, -5],
    mouthY: 27,
  },
  sheep: {
    fur: '#e9c9a8',
    skull: 'M0-30C22-30 35-20 35 2S20 45 0 45-35 24-35 2-22-30 0-30z',
    ear: (
      <>
        <path
          d="M-1-48Q14-58 24-45 42-48 43-30 58-22 49-6 58 10 44 18 44 36 24 34H-1"
          fill="#fff"
        />
        <path d="M34-10C48-14 62-6 66 4 54 10 42 8 33 2z" />
      </>
    ),
    nose: <path d="M-6 12l6 5 6-5" fill="none" strokeWidth="3.5" />,
    eye: [15, -5],
    mouthY: 28,
  },
  mouse: {
    fur: '#c4b4ab',
    skull: 'M0-36C26-36 42-22 42 0S16 44 0 44-42 22-42 0-26-36 0-36z',
    ear: (
      <>
        <circle cx="44" cy="-32" r="25" />
        <circle cx="46" cy="-33" r="15" fill={PINK} stroke="none" />
      </>
    ),
    nose: (
      <>
        {whiskers}
        <circle cy="13" r="5.5" fill={PINK} strokeWidth="3" />
      </>
    ),
    eye: [16, -6],
    mouthY: 27,
  },
  penguin: {
    fur: '#39435c',
    skull: ROUND,
    ear: <path d="M36-22L62-34 53-22 66-18 52-11 58-2 42-6z" fill="#ffc93c" strokeWidth="3.5" />,
    markings: <path d="M-1-12C6-34 38-32 39 2 38 28 20 42-1 42z" fill="#fff" />,
    nose: beak('#ff8a2a'),
    mouthY: 30,
  },
} satisfies Record<string, Animal>;

export type AnimalName = keyof typeof animals;

export const animalNames = Object.keys(animals) as AnimalName[];
