import type { Evening, TallyRow } from '@standoff/protocol';
import { type ReactNode, useState } from 'react';
import { gameWord } from '../../games/text.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/evening.ts';
import { someNames } from '../../locales/names.ts';
import { hrefOf } from '../../routes.ts';
import { useTheme } from '../../theme/theme.ts';
import { Button } from '../../ui/Button.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { Place } from '../crowd/Place.tsx';
import { shortlist } from '../crowd/shortlist.ts';
import './evening.css';

const LEADERS_OF_A_CROWD = 8;
const MOST_WINNERS_NAMED = 5;

/** Most wins first; then whoever needed fewer matches for them. */
function byRank(a: TallyRow, b: TallyRow): number {
  return b.wins - a.wins || (a.wins > 0 ? a.played - b.played : 0) || b.foresight - a.foresight;
}

export function ranked(tally: readonly TallyRow[]): TallyRow[] {
  return tally.toSorted(byRank);
}

interface Props {
  readonly rows: readonly TallyRow[];
  /** The reader's id, if they are a player. */
  readonly me: number | null;
}

export function Tally({ rows, me }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { shown, leftOut } = shortlist(ranked(rows), {
    leaders: showsAll ? rows.length : LEADERS_OF_A_CROWD,
    isOwn: ({ player }) => player === me,
    isTied: (a, b) => byRank(a, b) === 0,
  });
  return (
    <>
      <table className="tally" aria-label={t('tally.label')}>
        <thead className="eyebrow">
          <tr>
            <th scope="col">{t('tally.player')}</th>
            <th scope="col">{t('tally.wins')}</th>
            <th scope="col">{t('tally.played')}</th>
            <th scope="col">{t('tally.foresight')}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ row, place }) => (
            <tr key={row.player} aria-current={row.player === me}>
              <th scope="row">
                <div>
                  <Place place={place} />
                  <NameTag {...row} />
                </div>
              </th>
              <td>{row.wins}</td>
              <td>{row.played}</td>
              <td>{row.foresight}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {leftOut > 0 && (
        <Button onClick={() => setShowsAll(true)}>
          {common('crowd.showAll', { number: rows.length })}
        </Button>
      )}
    </>
  );
}

export function PastMatches({
  evening: { tally, matches },
}: {
  readonly evening: Evening;
}): ReactNode {
  return (
    <ul className="past-matches" aria-label={t('tally.matches')}>
      {matches.toReversed().map(({ number, game, winners, replay }) => {
        const names = tally
          .filter(({ player }) => winners.includes(player))
          .map(({ name }) => name);
        const title = `${number}. ${gameWord(game, 'name')}`;
        return (
          <li key={number}>
            <p>
              <b>{title}</b>{' '}
              {names.length > 0 && (
                <span className="muted">
                  {t('tally.wonBy', { names: someNames(names, MOST_WINNERS_NAMED) })}
                </span>
              )}
            </p>
            <ReplayLink id={replay} label={`${t('tally.replay')}: ${title}`} />
          </li>
        );
      })}
    </ul>
  );
}

/** It opens beside the table, so that nobody leaves their seat to look. */
export function ReplayLink({
  id,
  label,
}: {
  readonly id: string;
  readonly label?: string;
}): ReactNode {
  const theme = useTheme();
  return (
    <a
      className="button"
      href={hrefOf({ page: 'replay', id, theme })}
      target="_blank"
      rel="noreferrer"
      aria-label={label}
    >
      {t('tally.replay')}
    </a>
  );
}
