import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { Cast } from '../cast.ts';
import { type Animal, animals } from '../puppet/animals.tsx';
import { colourOf } from '../puppet/coats.ts';
import { Head, useAnimal } from '../puppet/Head.tsx';
import { inked } from '../puppet/ink.tsx';

/** The held breath: a sliver of each face, in bars above and below the table. */
export function Eyes({
  seats,
  cast,
}: {
  readonly seats: readonly Seat[];
  readonly cast: Cast;
}): ReactNode {
  const half = Math.ceil(seats.length / 2);
  return [seats.slice(0, half), seats.slice(half)].map(
    (row, place) =>
      row.length > 0 && (
        <div key={row[0]} className="eyes" data-edge={place === 0 ? 'top' : 'bottom'}>
          {row.map((seat) => (
            <Sliver key={seat} look={at(cast.people, seat).look} gaze={seat % 2 === 0 ? 0 : 180} />
          ))}
        </div>
      ),
  );
}

function Sliver({ look, gaze }: { readonly look: number; readonly gaze: number }): ReactNode {
  const name = useAnimal(look);
  const { eye }: Animal = animals[name];
  return (
    <svg
      viewBox={`-40 ${(eye?.[1] ?? -6) - 19} 80 40`}
      style={{ background: colourOf(look) }}
      aria-hidden="true"
    >
      <g {...inked}>
        <Head animal={name} mood="glaring" gaze={gaze} />
      </g>
    </svg>
  );
}
