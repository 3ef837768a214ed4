import { at, type Seat } from '@standoff/rules';
import { type CSSProperties, type ReactNode, useMemo } from 'react';
import { t } from '../../locales/common.ts';
import type { Cast } from '../cast.ts';
import { colourOf } from '../Emblem.tsx';
import { useSize } from '../useSize.ts';
import { type Aim, AimLine } from './AimLine.tsx';
import { layOutRing, type Point } from './geometry.ts';
import { RingSeat, type SeatPick, type SeatStatus } from './RingSeat.tsx';
import { Speech } from './Speech.tsx';
import { degreesTo } from './trajectory.ts';
import './ring.css';

export type { Aim, SeatStatus };

/** Makes the seats tappable. One that is not allowed still takes the tap, to be told why. */
export interface Picker {
  /** Null leaves that seat without a button. */
  label(seat: Seat): string | null;
  allows(seat: Seat): boolean;
  pick(seat: Seat): void;
}

/** Where things are on the ring, in pixels. */
export interface RingPlan {
  placeOf(seat: Seat): Point;
  readonly middle: Point;
  readonly disc: number;
}

interface Props {
  readonly cast: Cast;
  statusOf(seat: Seat): SeatStatus;
  readonly aims?: readonly Aim[];
  /** The ring turns so that this seat is at the bottom. */
  readonly me?: Seat | undefined;
  readonly picker?: Picker | undefined;
  /** Gives the middle `--bearing`, the angle to this seat, for something there to point by. */
  readonly bearingTo?: Seat | undefined;
  /** Lies under the guns and the seats: the table itself, say. */
  scenery?(plan: RingPlan): ReactNode;
  /** Below 1 the discs are smaller, which leaves room round seats that show a lot. */
  readonly scale?: number;
  /** What is at stake, in the middle. One em there is a fifth of a disc. */
  readonly children?: ReactNode;
}

/** From this many on, a phone picks out its own player's lines from the tangle. */
const CROWD = 6;

/** The table, as every game shows it: seats in a ring, and guns across it. It fills its parent. */
export function Ring({
  cast,
  statusOf,
  aims = [],
  me,
  picker,
  bearingTo,
  scenery,
  scale,
  children,
}: Props): ReactNode {
  const [element, size] = useSize();
  const count = cast.people.length;
  const { places, disc, labelWidths } = useMemo(
    () => layOutRing(count, size, scale),
    [count, size, scale],
  );
  const stepsTo = (seat: Seat): number => (seat - (me ?? 0) + count) % count;
  const placeOf = (seat: Seat): Point => at(places, stepsTo(seat));
  const middle = { x: size.width / 2, y: size.height / 2 };
  const bearing = bearingTo === undefined ? 0 : degreesTo(middle, placeOf(bearingTo));
  const sizes = { '--disc': `${disc}px` } as CSSProperties;

  function aimText(seat: Seat): string {
    const targets = aims.flatMap((aim) => (aim.from === seat && aim.at !== null ? [aim.at] : []));
    return targets.length > 0 ? t('seat.aimingAt', { name: cast.names(targets) }) : '';
  }

  function isAside({ from, at: target }: Aim): boolean {
    return me !== undefined && count >= CROWD && from !== me && target !== me;
  }

  function pickFor(seat: Seat): SeatPick | null {
    const label = picker?.label(seat);
    if (!picker || !label) return null;
    const shortcut = stepsTo(seat) <= 9 ? `${stepsTo(seat)}` : undefined;
    return { label, shortcut, allowed: picker.allows(seat), onPick: () => picker.pick(seat) };
  }

  return (
    <div ref={element} className="ring" style={sizes}>
      {size.width > 0 && (
        <>
          {scenery?.({ placeOf, middle, disc })}
          <svg className="ring-aims" aria-hidden="true">
            {aims.map((aim) => (
              <AimLine
                key={`${aim.from}.${aim.gun ?? 0}`}
                aim={aim}
                from={placeOf(aim.from)}
                to={aim.at === null ? null : placeOf(aim.at)}
                middle={middle}
                places={places}
                disc={disc}
                isAside={isAside(aim)}
                colour={colourOf(at(cast.people, aim.from).look)}
              />
            ))}
          </svg>
          <div className="ring-middle" style={{ '--bearing': `${bearing}deg` } as CSSProperties}>
            {children}
          </div>
          <ul aria-label={t('match.table')}>
            {cast.people.map((person, seat) => (
              <RingSeat
                key={`${person.look}.${person.name}`}
                person={person}
                status={statusOf(seat)}
                place={placeOf(seat)}
                middle={middle}
                labelWidth={at(labelWidths, stepsTo(seat))}
                isMe={seat === me}
                aimText={aimText(seat)}
                pick={pickFor(seat)}
              />
            ))}
          </ul>
          {cast.people.map(
            ({ look, name, says }, seat) =>
              says && (
                <Speech key={`${look}.${name}`} place={placeOf(seat)} ring={size}>
                  {says}
                </Speech>
              ),
          )}
        </>
      )}
    </div>
  );
}
