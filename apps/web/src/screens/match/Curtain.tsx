import { allSeats, at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import type { Cast } from '../../ui/cast.ts';
import { Emblem, NameTag } from '../../ui/Emblem.tsx';
import type { Showing } from './showing.ts';
import './curtain.css';

interface Props {
  readonly showing: Showing;
  readonly winners: readonly Seat[];
  readonly me?: Seat;
}

const MOST_NAMED = 3;
const MOST_IN_ONE_COLUMN = 7;

/** The curtain call: who won, why, and the way into the next game. */
export function Curtain({ showing, winners, me }: Props): ReactNode {
  const { table, identity, send } = useTable();
  const { screens, match, cast } = showing;
  const standings = allSeats(cast.people.length)
    .map((seat) => ({ seat, won: winners.includes(seat), ...screens.score(match.view, seat) }))
    .toSorted((a, b) => Number(b.won) - Number(a.won) || b.rank - a.rank);

  return (
    <section className="curtain">
      <div className="curtain-call" role="status">
        <div className="curtain-winners">
          {winners.map((seat) => (
            <Emblem key={seat} look={at(cast.people, seat).look} />
          ))}
        </div>
        <h2 data-long={winners.length > 1}>{title(winners, cast, me)}</h2>
        <p>{screens.verdict(match.view, cast, winners)}</p>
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
      {identity.host ? (
        <div className="curtain-next button-row">
          <Button tone="main" onClick={() => void send({ type: 'start', turn: table.turn })}>
            {t('curtain.rematch')}
          </Button>
          <Button onClick={() => void send({ type: 'endMatch', turn: table.turn })}>
            {t('curtain.another')}
          </Button>
        </div>
      ) : (
        <p className="curtain-next muted">{t('curtain.waiting')}</p>
      )}
    </section>
  );
}

function title(winners: readonly Seat[], cast: Cast, me: Seat | undefined): string {
  const count = winners.length;
  if (count === 0) return t('curtain.nobody');
  if (me !== undefined && winners.includes(me)) return t('curtain.youWin', { count });
  if (count > MOST_NAMED) return t('curtain.manyWin', { count });
  return t('curtain.wins', { count, names: cast.names(winners) });
}
