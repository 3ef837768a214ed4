import type { CSSProperties, ReactNode } from 'react';
import { useTheme } from '../../theme/theme.ts';
import type { Animal } from './animals.tsx';
import { Both, INK } from './ink.tsx';

export type Mood =
  'calm' | 'glaring' | 'sweating' | 'gleeful' | 'smug' | 'shocked' | 'glum' | 'down';

/** The right eye is drawn round its own centre, and the mouth round its own. */
interface Features {
  /** Left out, the eye is shut and the brow is all that there is of it. */
  readonly eye?: string;
  readonly pupil?: readonly [y: number, radius: number];
  readonly brow: string;
  readonly mouth: string;
  readonly mouthFill?: string;
}

const OPEN = 'M0-11A10.5 11 0 0 1 0 11 10.5 11 0 0 1 0-11z';
const STARING = 'M0-14A12.5 13.5 0 0 1 0 13 12.5 13.5 0 0 1 0-14z';
const TONGUE = '#c7352e';

const features: Readonly<Record<Mood, Features>> = {
  calm: { eye: OPEN, pupil: [0, 5], brow: '', mouth: 'M-8 0Q0 6 8 0' },
  glaring: {
    eye: 'M-11 0L11-8C14 4 8 11 0 11-7 11-11 6-11 0z',
    pupil: [3, 4.5],
    brow: 'M-13 0L15-11',
    mouth: 'M-9 4Q0-2 10 2',
  },
  sweating: {
    eye: STARING,
    pupil: [0, 3.2],
    brow: 'M-8-22L12-16',
    mouth: 'M-13-2H13Q16 3 13 8H-13Q-16 3-13-2zM-5-2V8M5-2V8',
    mouthFill: '#fff',
  },
  gleeful: { brow: 'M-9 3Q0-11 9 3', mouth: 'M-14-3H14Q12 13 0 13T-14-3z', mouthFill: TONGUE },
  smug: {
    eye: 'M-11-2H11C11 6 6 10 0 10S-11 6-11-2z',
    pupil: [3, 4.5],
    brow: 'M-12-3H13',
    mouth: 'M-9 2Q4 8 13-3',
  },
  shocked: {
    eye: STARING,
    pupil: [0, 2.4],
    brow: 'M-8-21Q2-27 11-20',
    mouth: 'M0-4A8 9 0 0 1 0 14 8 9 0 0 1 0-4z',
    mouthFill: TONGUE,
  },
  glum: {
    eye: 'M-11-7L11-1C11 7 6 11 0 11-8 11-13 3-11-7z',
    pupil: [3, 4.5],
    brow: 'M-11-9L14-1',
    mouth: 'M-8 5Q0-2 8 5',
  },
  down: { brow: 'M-7-7L7 7M7-7L-7 7', mouth: 'M-10 0H10M0 0V7A5 5 0 0 0 9 7V0', mouthFill: TONGUE },
};

/** In place of `down`: nobody is hurt by a water pistol. */
const soaked: Features = { brow: 'M8-7L-7 0 8 6', mouth: 'M-12 3q4-6 8 0t8 0 8 0' };
const DROP = 'M0-11C4-4 7-1 7 3A7 7 0 0 1-7 3C-7-1-4-4 0-11z';
const GAZE_REACH = 4.5;

interface Props {
  readonly animal: Animal;
  readonly mood: Mood;
  /** The direction in which it looks, in degrees clockwise from the right. Null looks at us. */
  readonly gaze: number | null;
}

export function Expression({ animal, mood, gaze }: Props): ReactNode {
  const isSoaked = useTheme() === 'water' && mood === 'down';
  const { eye, pupil, brow, mouth, mouthFill = 'none' } = isSoaked ? soaked : features[mood];
  const [x, y] = animal.eye ?? [17, -6];
  const place = `translate(${x} ${y})`;
  return (
    <>
      <g transform={`translate(0 ${y})`}>
        <g className={eye && 'puppet-eyes'}>
          <Both>
            {eye && <path d={eye} transform={`translate(${x})`} fill="#fff" strokeWidth="3" />}
          </Both>
          {pupil && (
            <path
              className="puppet-pupils"
              d={`M${-x} ${pupil[0]}h0M${x} ${pupil[0]}h0`}
              strokeWidth={2 * pupil[1]}
              style={looking(gaze)}
            />
          )}
        </g>
      </g>
      <Both>
        <path d={brow} transform={place} fill="none" strokeWidth="5" />
      </Both>
      <path
        d={mouth}
        transform={`translate(0 ${animal.mouthY ?? 25})`}
        fill={mouthFill}
        strokeWidth="3.2"
      />
      {(mood === 'sweating' || isSoaked) && (
        <g className="puppet-drops" fill="#8fd4ff" stroke={INK} strokeWidth="2.5">
          <path d={DROP} transform="translate(50 -22) rotate(-20)" />
          <path d={DROP} transform="translate(-53 -8) rotate(20) scale(.8)" />
          {isSoaked && <path d={DROP} transform="translate(26 44)" />}
        </g>
      )}
    </>
  );
}

function looking(gaze: number | null): CSSProperties {
  const [reach, angle] = gaze === null ? [0, 0] : [GAZE_REACH, (gaze * Math.PI) / 180];
  const [x, y] = [reach * Math.cos(angle), 0.7 * reach * Math.sin(angle)];
  return { transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)` };
}
