import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { BotTag } from '../../ui/NameTag.tsx';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import type { Picker, SeatStatus } from '../../ui/ring/Ring.tsx';
import { useNameSearch } from '../crowd/useNameSearch.tsx';
import './seat-grid.css';

interface Props {
  readonly cast: Cast;
  readonly me: Seat | undefined;
  readonly picker: Picker | undefined;
  statusOf(seat: Seat): SeatStatus;
  /** The heading. */
  readonly children: ReactNode;
}

/** Rows of faces, in place of a ring that would be too full. */
export function SeatGrid({ cast: { people }, me, picker, statusOf, children }: Props): ReactNode {
  const search = useNameSearch(people.map(({ name }) => name));

  function face(seat: Seat): ReactNode {
    const { look, name, isBot, note } = at(people, seat);
    const { mood, stamp, chip, state, spotlight } = statusOf(seat);
    const label = picker?.label(seat);
    const content = (
      <>
        <Portrait look={look} mood={mood} />
        <bdi>{name}</bdi>
        {isBot && <BotTag />}
        {(note ?? chip) && <small>{note ?? chip}</small>}
        {stamp && <b className="display">{stamp}</b>}
      </>
    );
    return (
      <li key={look} data-state={state} data-picked={spotlight} aria-current={seat === me}>
        {label ? (
          <button type="button" aria-label={label} onClick={() => picker?.pick(seat)}>
            {content}
          </button>
        ) : (
          <div>{content}</div>
        )}
      </li>
    );
  }

  return (
    <>
      <div className="seat-grid-heading">{children}</div>
      {search.field}
      <ul className="seat-grid" aria-label={t('match.table')}>
        {people.map(({ name }, seat) => search.matches(name) && face(seat))}
      </ul>
    </>
  );
}
