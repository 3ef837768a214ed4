import type { Evening, TallyRow } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { gameWord } from '../../games/text.ts';
import { isolate, listOf } from '../../locales/catalogue.ts';
import { t } from '../../locales/evening.ts';
import { hrefOf } from '../../routes.ts';
import { useTheme } from '../../theme/theme.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import './evening.css';

/** Most wins first; then whoever needed fewer matches for them. */
export function ranked(tally: readonly TallyRow[]): TallyRow[] {
  return tally.toSorted(
    (a, b) =>
      b.wins - a.wins || (a.wins > 0 ? a.played - b.played : 0) || b.foresight - a.foresight,
  );
}

export function Tally({ rows }: { readonly rows: readonly TallyRow[] }): ReactNode {
  return (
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
        {ranked(rows).map((row) => (
          <tr key={row.player}>
            <th scope="row">
              <NameTag {...row} />
            </th>
            <td>{row.wins}</td>
            <td>{row.played}</td>
            <td>{row.foresight}</td>
          </tr>
        ))}
      </tbody>
    </table>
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
          .map(({ name }) => isolate(name));
        const title = `${number}. ${gameWord(game, 'name')}`;
        return (
          <li key={number}>
            <p>
              <b>{title}</b>{' '}
              {names.length > 0 && (
                <span className="muted">{t('tally.wonBy', { names: listOf(names) })}</span>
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
