import { at, type Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import { t } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Place } from '../crowd/Place.tsx';
import { shortlist } from '../crowd/shortlist.ts';
import { Bow } from './Bow.tsx';
import { type Ending, standingsOf } from './ending.ts';
import './curtain.css';

interface Props extends Ending {
  /** The public view of the match's best moment. */
  readonly highlight: object | null;
  readonly me?: Seat | undefined;
  /** What to do next. */
  readonly children: ReactNode;
}

const MOST_NAMED = 3;
const LONG_TITLE = 15;
const MOST_AT_FULL_SIZE = 5;
const MOST_IN_ONE_COLUMN = 8;
/** With the reader's own row and a count of the rest, these fill one column, or two. */
const LEADERS_OF_A_CROWD = { seated: 5, watching: 15 };

/** Who won, and why. It needs no table, so a replay ends with it too. */
export function Result({ highlight, me, children, ...ending }: Props): ReactNode {
  const { screens, view, cast, winners } = ending;
  const heading = outcome(winners, cast, me);
  const standings = standingsOf(ending);
  const rankOf = (seat: Seat): number => screens.score(view, seat, cast).rank;
  const { shown, leftOut } = shortlist(standings, {
    leaders: LEADERS_OF_A_CROWD[me !== undefined && me >= 0 ? 'seated' : 'watching'],
    isOwn: ({ seat }) => seat === me,
    isTied: (a, b) => a.won === b.won && rankOf(a.seat) === rankOf(b.seat),
  });

  return (
    <section className="curtain" data-tight={standings.length > MOST_AT_FULL_SIZE}>
      <div className="curtain-call" role="status">
        <Bow ending={ending} highlight={highlight} />
        <h2 data-long={heading.length > LONG_TITLE}>{heading}</h2>
        <p>{screens.verdict(view, cast, winners)}</p>
      </div>
      <ol
        className="curtain-standings"
        aria-label={t('curtain.standings')}
        data-crowded={shown.length > MOST_IN_ONE_COLUMN}
      >
        {shown.map(({ row: { seat, won, text }, place }) => (
          <li key={seat} data-won={won} aria-current={place !== null && seat === me}>
            <Place place={place} />
            <NameTag {...at(cast.people, seat)} mood={won ? 'gleeful' : 'glum'} />{' '}
            <span>{text}</span>
          </li>
        ))}
        {leftOut > 0 && <li data-rest>{t('crowd.andMore', { number: leftOut })}</li>}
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
