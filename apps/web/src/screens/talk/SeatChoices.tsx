import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import './talk.css';

interface Props {
  readonly label: string;
  readonly cast: Cast;
  readonly seats: readonly Seat[];
  onPick(seat: Seat): void;
}

export function SeatChoices({ label, cast, seats, onPick }: Props): ReactNode {
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {seats.map((seat, index) => (
        <Button key={seat} autoFocus={index === 0} onClick={() => onPick(seat)}>
          <NameTag look={at(cast.people, seat).look} name={at(cast.people, seat).name} />
        </Button>
      ))}
    </fieldset>
  );
}
