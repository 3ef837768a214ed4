import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd, viewersFor } from '../../connection/useCrowd.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/party.ts';
import { Epitaph } from './Epitaph.tsx';
import './last-words-vote.css';

const MOST_AT_FULL_SIZE = 8;
/** The big screen has room for this many whole headstones. */
const MOST_UPRIGHT = 16;

/** The evening's last words, with their votes. A player picks one that is not their own. */
export function LastWordsVote(): ReactNode {
  const { identity, viewer, lastWords, send } = useTable();
  const totals = useCrowd('crowdTotals').lastWords;
  const { spoken, vote } = lastWords;
  return (
    <fieldset
      className="last-words-vote"
      aria-label={t('lastWords.vote')}
      data-crowded={spoken.length > MOST_AT_FULL_SIZE}
      data-flat={spoken.length > MOST_UPRIGHT}
    >
      {spoken.map(({ id, player, votes, ...words }) => (
        <label key={id}>
          <input
            className="overlaid"
            type="radio"
            name="last-words"
            checked={id === vote}
            disabled={(identity.player === null && !viewer) || player === identity.player}
            onChange={() => void send({ type: 'voteLastWords', id })}
          />
          <Epitaph {...words} />
          {player === identity.player && <b data-own>{t('lastWords.yours')}</b>}
          {player !== identity.player && (
            <Count votes={votes} viewers={viewer ? viewersFor(id, totals) : 0} />
          )}
        </label>
      ))}
    </fieldset>
  );
}

function Count({ votes, viewers }: Readonly<Record<'votes' | 'viewers', number>>): ReactNode {
  const counts = [
    votes > 0 && t('lastWords.votes', { count: votes }),
    viewers > 0 && common('crowd.viewers', { count: viewers }),
  ].filter(Boolean);
  return counts.length > 0 && <b>{counts.join(' · ')}</b>;
}
