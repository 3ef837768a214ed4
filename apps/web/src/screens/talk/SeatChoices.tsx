import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { useNameSearch } from '../crowd/useNameSearch.tsx';
import './talk.css';

interface Props {
  readonly label: string;
  readonly cast: Cast;
  readonly seats: readonly Seat[];
  /** A few letters, or none, for a tab on a choice's corner. */
  noteOn?(seat: Seat): string;
  onPick(seat: Seat): void;
}

export function SeatChoices({ label, cast, seats, noteOn, onPick }: Props): ReactNode {
  const search = useNameSearch(seats.map((seat) => at(cast.people, seat).name));
  const found = seats.filter((seat) => search.matches(at(cast.people, seat).name));
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {search.field}
      {found.map((seat, index) => (
        <Button key={seat} autoFocus={index === 0 && !search.field} onClick={() => onPick(seat)}>
          <NameTag look={at(cast.people, seat).look} name={at(cast.people, seat).name} />
          {noteOn && <small className="choice-note">{noteOn(seat)}</small>}
        </Button>
      ))}
    </fieldset>
  );
}
