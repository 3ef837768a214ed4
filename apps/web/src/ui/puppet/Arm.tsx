import { type ReactNode, useContext } from 'react';
import { useTheme } from '../../theme/theme.ts';
import { ImpactShape } from '../Burst.tsx';
import { PistolShape } from '../Pistol.tsx';
import { Wearing } from './costume.ts';
import { ARM_LENGTH, GUN_SCALE, type HeldGun, jointsOf, SHOULDER, type Side } from './joints.ts';

interface Props {
  readonly side: Side;
  /** How it hangs with no gun in it, in degrees below straight out. */
  readonly rest: number;
  readonly gun: HeldGun | undefined;
  /** Held in place of a gun, upright. */
  readonly children?: ReactNode;
}

/** The left arm is the right one in a mirror. */
export function Arm({ side, rest, gun, children }: Props): ReactNode {
  const { shoulder, wrist } = gun ? jointsOf(gun) : { shoulder: rest, wrist: -rest };
  const isBackwards = Math.abs(shoulder + wrist) > 100;
  return (
    <g transform={`scale(${side} 1) translate(${SHOULDER.x} ${SHOULDER.y})`}>
      <g className="puppet-joint" style={{ transform: `rotate(${shoulder}deg)` }}>
        <path d={`M0-9H${ARM_LENGTH - 8}V9H0A9 9 0 0 1 0-9z`} fill="currentColor" />
        <g
          className="puppet-joint"
          style={{ transform: `translate(${ARM_LENGTH}px) rotate(${wrist}deg)` }}
        >
          {gun ? <Gun isFiring={gun.isFiring} isBackwards={isBackwards} /> : children}
          <circle r="9.5" fill="#fff" strokeWidth="4" />
        </g>
      </g>
    </g>
  );
}

function Gun(props: {
  readonly isFiring: boolean | undefined;
  readonly isBackwards: boolean;
}): ReactNode {
  const { gun } = useContext(Wearing);
  const isToy = useTheme() === 'water';
  return (
    <g
      transform={`scale(${GUN_SCALE} ${props.isBackwards ? -GUN_SCALE : GUN_SCALE}) translate(-8 -14)`}
    >
      <g
        className={props.isFiring ? 'puppet-recoil' : undefined}
        color={isToy ? '#7ed957' : '#c3cad6'}
        stroke="none"
      >
        {gun && !isToy ? gun : <PistolShape />}
      </g>
      {props.isFiring && (
        <g transform="translate(92) scale(.62)" strokeWidth="5">
          <g className="puppet-flash">
            <ImpactShape fill="#ffe066" />
          </g>
        </g>
      )}
    </g>
  );
}
