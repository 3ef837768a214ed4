import { allSeats, at, type Seat } from '@standoff/rules';
import { type CSSProperties, type ReactNode, useContext, useMemo } from 'react';
import { t } from '../../locales/common.ts';
import type { Cast } from '../cast.ts';
import { YetToFall } from '../director/useShot.ts';
import { colourOf } from '../puppet/coats.ts';
import { useSize } from '../useSize.ts';
import { Actor } from './Actor.tsx';
import { AimLine } from './AimLine.tsx';
import { type Flight, Flights } from './Flights.tsx';
import { floorMiddle, layOutFigures } from './figure-layout.ts';
import { layOutRing, type Point } from './geometry.ts';
import type { Aim, RingPlan } from './plan.ts';
import { RingSeat, type SeatPick, type SeatStatus } from './RingSeat.tsx';
import { Sight } from './Sight.tsx';
import { Speech } from './Speech.tsx';
import { sightLines } from './sight-lines.ts';
import { degreesTo } from './trajectory.ts';
import './ring.css';

export type { Aim, Flight, SeatStatus };

/** Makes the seats tappable. One that is not allowed still takes the tap, to be told why. */
export interface Picker {
  /** Null leaves that seat without a button. */
  label(seat: Seat): string | null;
  allows(seat: Seat): boolean;
  pick(seat: Seat): void;
}

interface Props {
  readonly cast: Cast;
  statusOf(seat: Seat): SeatStatus;
  readonly aims?: readonly Aim[];
  readonly flights?: readonly Flight[];
  /** A player's own ring shows faces, turned so that this seat is at the bottom. */
  readonly me?: Seat | undefined;
  readonly picker?: Picker | undefined;
  /** Gives the middle `--bearing`, the angle to this seat, for something there to point by. */
  readonly bearingTo?: Seat | undefined;
  /** Lies under the guns and the seats: the table itself, say. */
  scenery?(plan: RingPlan): ReactNode;
  /** Below 1 faces are smaller, which leaves room round seats that show a lot. */
  readonly scale?: number;
  /** What is at stake, in the middle. One em there is a fifth of a head. */
  readonly children?: ReactNode;
}

/** From this many on, a phone picks out its own player's lines from the tangle. */
const CROWD = 6;

/** The table, as every game shows it: whole figures where there is room, or else faces. It fills its parent. */
export function Ring(props: Props): ReactNode {
  const { cast, aims = [], flights = [], me, picker, bearingTo, scenery, scale, children } = props;
  const [element, size] = useSize();
  const yetToFall = useContext(YetToFall);
  const count = cast.people.length;
  const isWatched = me === undefined && !picker && count > 0;
  const { places, disc, labelWidths, hasFigures } = useMemo(() => {
    const figures = isWatched ? layOutFigures(count, size) : null;
    return { ...(figures ?? layOutRing(count, size, scale)), hasFigures: figures !== null };
  }, [count, size, scale, isWatched]);
  const stepsTo = (seat: Seat): number => (seat - (me ?? 0) + count) % count;
  const placeOf = (seat: Seat): Point => at(places, stepsTo(seat));
  const middle = hasFigures
    ? floorMiddle(count, size, disc)
    : { x: size.width / 2, y: size.height / 2 };
  const plan = { placeOf, places, middle, disc, hasFigures };
  const bearing = bearingTo === undefined ? 0 : degreesTo(middle, placeOf(bearingTo));
  const statuses = allSeats(count).map(statusOf);
  const isDown = (seat: Seat): boolean => at(statuses, seat).state === 'down';
  const lines = hasFigures ? sightLines(aims, plan, isDown) : [];
  const colourAt = (seat: Seat): string => colourOf(at(cast.people, seat).look);

  function statusOf(seat: Seat): SeatStatus {
    const status = props.statusOf(seat);
    return yetToFall.includes(seat) ? { ...status, state: 'in', mood: 'shocked' } : status;
  }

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
    <div
      ref={element}
      className="ring"
      data-figures={hasFigures}
      style={{ '--disc': `${disc}px`, '--middle': `${middle.y}px` } as CSSProperties}
    >
      {size.width > 0 && (
        <>
          {scenery?.(plan)}
          <svg className="ring-aims" aria-hidden="true">
            {hasFigures
              ? lines.map((line) => (
                  <Sight
                    key={`${keyOf(line.aim)}.${line.aim.at}`}
                    line={line}
                    disc={disc}
                    colour={colourAt(line.aim.from)}
                  />
                ))
              : aims.map((aim) => (
                  <AimLine
                    key={keyOf(aim)}
                    aim={aim}
                    from={placeOf(aim.from)}
                    to={aim.at === null ? null : placeOf(aim.at)}
                    middle={middle}
                    places={places}
                    disc={disc}
                    isAside={isAside(aim)}
                    colour={colourAt(aim.from)}
                  />
                ))}
          </svg>
          <div className="ring-middle" style={{ '--bearing': `${bearing}deg` } as CSSProperties}>
            {children}
          </div>
          <ul aria-label={t('match.table')}>
            {cast.people.map((person, seat) => {
              const status = at(statuses, seat);
              const guns = lines.filter(({ aim }) => aim.from === seat).map(({ gun }) => gun);
              return (
                <RingSeat
                  key={`${person.look}.${person.name}`}
                  person={person}
                  status={status}
                  place={placeOf(seat)}
                  middle={middle}
                  labelWidth={at(labelWidths, stepsTo(seat))}
                  isMe={seat === me}
                  aimText={aimText(seat)}
                  pick={pickFor(seat)}
                >
                  <Actor
                    seat={seat}
                    look={person.look}
                    status={status}
                    aims={aims}
                    guns={guns}
                    plan={plan}
                  />
                </RingSeat>
              );
            })}
          </ul>
          <Flights flights={flights} plan={plan} />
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

function keyOf({ from, gun = 0 }: Aim): string {
  return `${from}.${gun}`;
}
