import { type CSSProperties, type ReactNode, useContext } from 'react';
import { useTheme } from '../../theme/theme.ts';
import { Arm } from './Arm.tsx';
import { colourOf } from './coats.ts';
import { Wearing } from './costume.ts';
import type { Mood } from './Expression.tsx';
import { Head, useAnimal } from './Head.tsx';
import { Both, CREAM, INK, inked } from './ink.tsx';
import type { HeldGun, Side } from './joints.ts';

type Pose =
  | 'standing'
  | 'reaching'
  | 'handsUp'
  | 'running'
  | 'struck'
  | 'down'
  | 'rich'
  | 'cheering'
  | 'ghost';

/** How a puppet stands and looks. All of it must follow from the public view. */
export interface Acting {
  readonly pose?: Pose | undefined;
  /** Left out, it is the pose's own. */
  readonly mood?: Mood | undefined;
  readonly guns?: readonly HeldGun[];
  readonly gaze?: number | null;
  /** The way that it runs, or is knocked over. */
  readonly towards?: Side;
  /** Worn or held in front of the coat, in the puppet's own units. */
  readonly gear?: ReactNode;
}

interface Stance {
  readonly mood: Mood;
  /** The leading arm and the trailing one, in degrees below straight out. The set draws one that is null. */
  readonly arms: readonly [number, number | null];
  /** A tilt of the whole body about its feet, and a shift. */
  readonly body: readonly [degrees: number, x: number, y: number];
}

const stances: Readonly<Record<Pose, Stance>> = {
  standing: { mood: 'calm', arms: [68, 68], body: [0, 0, 0] },
  reaching: { mood: 'glaring', arms: [-20, null], body: [-7, 0, 0] },
  handsUp: { mood: 'sweating', arms: [-42, -42], body: [0, 0, 0] },
  running: { mood: 'sweating', arms: [-25, 20], body: [16, 0, -6] },
  struck: { mood: 'shocked', arms: [-15, -45], body: [17, 0, -10] },
  down: { mood: 'down', arms: [75, -20], body: [84, -88, -42] },
  rich: { mood: 'gleeful', arms: [5, 5], body: [0, 0, 0] },
  cheering: { mood: 'gleeful', arms: [-40, -40], body: [0, 0, 0] },
  ghost: { mood: 'gleeful', arms: [-12, -12], body: [0, 0, -14] },
};
/** Whoever a water pistol hits stays upright, and drips. */
const drenched: Stance = { mood: 'down', arms: [50, 50], body: [0, 0, 0] };

const FLOOR = 150;

/** Any player, head to foot. Its box is 200 by 250 units, and it may reach outside. */
export function Puppet({ look, ...acting }: Acting & { readonly look: number }): ReactNode {
  const { pose = 'standing', guns = [], gaze = null, towards = 1, gear } = acting;
  const { hat } = useContext(Wearing);
  const isDrenched = useTheme() === 'water' && pose === 'down';
  const { mood, arms, body } = isDrenched ? drenched : stances[pose];
  const [tilt, x, y] = body;
  const losesHat = pose === 'down' || pose === 'struck';
  return (
    <svg
      className="puppet"
      viewBox="-100 -90 200 250"
      data-pose={isDrenched ? 'drenched' : pose}
      color={colourOf(look)}
      style={{ '--look': look, '--towards': towards } as CSSProperties}
      aria-hidden="true"
    >
      <ellipse
        cy={FLOOR}
        rx={pose === 'down' ? 84 : 46}
        ry="10"
        fill={isDrenched ? '#58b7f5' : '#0005'}
      />
      <g {...inked}>
        {pose === 'running' && <Dust towards={towards} />}
        <g
          className="puppet-body"
          style={{
            transform: `translate(${towards * x}px, ${FLOOR + y}px) rotate(${towards * tilt}deg) translateY(${-FLOOR}px)`,
          }}
        >
          {pose === 'ghost' ? sheet : dressed}
          <g className="puppet-head">
            <Head
              animal={useAnimal(look)}
              mood={acting.mood ?? mood}
              gaze={gaze}
              hat={!losesHat && hat}
            />
          </g>
          {gear}
          {([-1, 1] as const).map((side) => {
            const rest = arms[side === towards ? 0 : 1];
            return (
              rest !== null && (
                <Arm key={side} side={side} rest={rest} gun={guns.find((gun) => gun.side === side)}>
                  {pose === 'rich' && <MoneyBag side={side} />}
                </Arm>
              )
            );
          })}
        </g>
        {losesHat && (
          <g className="puppet-hat" style={{ transform: lostHat(pose, towards) }}>
            {hat}
          </g>
        )}
      </g>
    </svg>
  );
}

function lostHat(pose: Pose, towards: Side): string {
  const [x, y, degrees, scale] = pose === 'struck' ? [88, -62, 38, 1] : [-84, 138, 345, 0.62];
  return `translate(${towards * x}px, ${y}px) rotate(${towards * degrees}deg) scale(${scale})`;
}

const legs = (
  <Both>
    <path className="puppet-leg" d="M5 112H22V137C32 137 36 143 36 149H5z" fill="#3b3238" />
  </Both>
);

const coat = (
  <>
    <path d="M-24 38H24C32 60 37 94 40 122Q0 130-40 122C-37 94-32 60-24 38z" fill="currentColor" />
    <path
      d="M22 42C30 64 34 94 37 120L24 122C25 96 24 66 18 44z"
      fill={INK}
      stroke="none"
      opacity=".16"
    />
    <path d="M-15 40L0 74 15 40z" fill={CREAM} strokeWidth="3" />
    <path d="M0 48l4 8-4 14-4-14zM0 74V125" fill={INK} strokeWidth="3" />
  </>
);

const dressed = (
  <>
    {legs}
    {coat}
  </>
);

const sheet = (
  <>
    <path
      d="M-24 38H24C36 64 42 104 44 146l-15-13-14 15L0 133l-15 15-14-15-15 13C-42 104-36 64-24 38z"
      fill={CREAM}
    />
    <path d="M-26 42H26L0 76z" fill="currentColor" strokeWidth="3" />
  </>
);

function MoneyBag({ side }: { readonly side: Side }): ReactNode {
  return (
    <g transform={`scale(${side} 1)`} strokeWidth="4">
      <path d="M-11-14H11L6 4C32 22 30 56 0 56S-32 22-6 4z" fill="#e6cf9a" />
      <path d="M7 25C-8 18-12 31 0 33S8 47-7 41M0 18V49" fill="none" strokeWidth="3.2" />
    </g>
  );
}

function Dust({ towards }: { readonly towards: Side }): ReactNode {
  return (
    <g transform={`scale(${towards} 1)`}>
      <path d="M-52 20h-40M-46 52h-62M-52 84h-34" stroke={CREAM} />
      <path
        className="puppet-dust"
        d="M-26 152h-86a15 15 0 0 1 2-30 20 20 0 0 1 36-10 16 16 0 0 1 28 12 14 14 0 0 1 20 28z"
        fill="#d9cbb0"
      />
    </g>
  );
}
