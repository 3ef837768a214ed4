import { allSeats, at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { GameScreens } from '../../games/screens.ts';
import { t } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import './curtain.css';

interface Props {
  readonly screens: GameScreens;
  readonly view: object;
  readonly cast: Cast;
  readonly winners: readonly Seat[];
  readonly me?: Seat | undefined;
  /** What to do next. */
  readonly children: ReactNode;
}

const MOST_NAMED = 3;
const LONG_TITLE = 15;
const MOST_AT_FULL_SIZE = 5;
const MOST_IN_ONE_COLUMN = 8;

/** Who won, and why. It needs no table, so a replay ends with it too. */
export function Result({ screens, view, cast, winners, me, children }: Props): ReactNode {
  const heading = outcome(winners, cast, me);
  const standings = allSeats(cast.people.length)
    .map((seat) => ({ seat, won: winners.includes(seat), ...screens.score(view, seat, cast) }))
    .toSorted((a, b) => Number(b.won) - Number(a.won) || b.rank - a.rank);

  return (
    <section className="curtain" data-tight={standings.length > MOST_AT_FULL_SIZE}>
      <div className="curtain-call" role="status">
        <div className="curtain-winners">
          {winners.map((seat) => (
            <Portrait key={seat} look={at(cast.people, seat).look} />
          ))}
        </div>
        <h2 data-long={heading.length > LONG_TITLE}>{heading}</h2>
        <p>{screens.verdict(view, cast, winners)}</p>
      </div>
      <ol
        className="curtain-standings"
        aria-label={t('curtain.standings')}
        data-crowded={standings.length > MOST_IN_ONE_COLUMN}
      >
        {standings.map(({ seat, won, text }) => (
          <li key={seat} data-won={won}>
            <NameTag {...at(cast.people, seat)} /> <span>{text}</span>
          </li>
        ))}
      </ol>
      <div className="curtain-next">{children}</div>
    </section>
  );
}

export function outcome(winners: readonly Seat[], cast: Cast, me: Seat | undefined): string {
  const count = winners.length;
  if (count === 0) return t('curtain.nobody');
  if (me !== undefined && winners.includes(me))
    return t(count > 1 ? 'curtain.youShare' : 'curtain.youWin');
  if (count > MOST_NAMED) return t('curtain.manyWin', { count });
  return t('curtain.wins', { count, names: cast.names(winners) });
}
