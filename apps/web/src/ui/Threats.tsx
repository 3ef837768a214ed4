import type { Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../locales/common.ts';
import type { Cast } from './cast.ts';
import { Emblem } from './Emblem.tsx';
import { Icon } from './Icon.tsx';
import type { Aim } from './ring/AimLine.tsx';
import './threats.css';

interface Props {
  readonly cast: Cast;
  readonly aims: readonly Aim[];
  readonly me: Seat;
  /** A game's own words for the threat, where "aiming" is not quite it. */
  wording?(names: string): string;
}

const MOST_NAMED = 2;

/** Answers "who is aiming at me?" in one line. */
export function Threats({ cast, aims, me, wording }: Props): ReactNode {
  const live = aims.filter(({ at, state }) => at === me && state !== 'spent');
  const seats = [...new Set(live.map(({ from }) => from))];
  const count = seats.length;
  const names = cast.names(seats);
  const isOnlyMe = count === 1 && seats[0] === me;
  const full =
    wording?.(names) ?? t(isOnlyMe ? 'seat.aimedAtSelf' : 'seat.aimedAtBy', { count, names });
  return (
    <p className="threats" data-threatened={count > 0}>
      {count === 0 && <Icon name="sight" />}
      {seats.map((seat) => (
        <Emblem key={seat} look={cast.people[seat]?.look ?? 0} />
      ))}
      {count <= MOST_NAMED ? (
        <span>{count === 0 ? t('seat.nobodyAims') : full}</span>
      ) : (
        <>
          <span aria-hidden="true">{t('seat.aimedAtBy', { count, names: count })}</span>
          <span className="unseen">{full}</span>
        </>
      )}
    </p>
  );
}
