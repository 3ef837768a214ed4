import type { Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../locales/common.ts';
import type { Cast } from './cast.ts';
import { Icon } from './Icon.tsx';
import { Portrait } from './puppet/Portrait.tsx';
import type { Aim } from './ring/plan.ts';
import './threats.css';

/** The answer to "who is aiming at me?". */
export interface Threat {
  readonly seats: readonly Seat[];
  readonly text: string;
}

const MOST_NAMED = 2;

export function threatTo(me: Seat, aims: readonly Aim[], cast: Cast): Threat {
  const live = aims.filter(({ at, state }) => at === me && state !== 'spent');
  const seats = [...new Set(live.map(({ from }) => from))];
  const count = seats.length;
  if (count === 0) return { seats, text: t('seat.nobodyAims') };
  const key = count === 1 && seats[0] === me ? 'seat.aimedAtSelf' : 'seat.aimedAtBy';
  return { seats, text: t(key, { count, names: cast.names(seats) }) };
}

/** A threat in one line. */
export function Threats({ cast, seats, text }: Threat & { readonly cast: Cast }): ReactNode {
  const count = seats.length;
  return (
    <p className="threats" data-threatened={count > 0}>
      {count === 0 && <Icon name="sight" />}
      {seats.map((seat) => (
        <Portrait key={seat} look={cast.people[seat]?.look ?? 0} />
      ))}
      {count <= MOST_NAMED ? (
        <span>{text}</span>
      ) : (
        <>
          <span aria-hidden="true">{t('seat.aimedAtBy', { count, names: count })}</span>
          <span className="unseen">{text}</span>
        </>
      )}
    </p>
  );
}
