import type { ViewerIdentity } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd } from '../../connection/useCrowd.ts';
import { t } from '../../locales/audience.ts';
import { t as evening } from '../../locales/evening.ts';
import { ViewerTag } from '../audience/ViewerTag.tsx';

interface Props {
  readonly me: ViewerIdentity;
  readonly most?: number;
}

/** The viewers with most points, and where this one stands. */
export function Leaderboard({ me, most }: Props): ReactNode {
  const { forecast } = useTable();
  const leaders = useCrowd('leaderboard').slice(0, most);
  const points = evening('predict.points', { count: forecast.points });
  return (
    <div className="leaderboard">
      <p>{me.rank === null ? t('board.unranked') : t('board.yours', { rank: me.rank, points })}</p>
      {leaders.length > 0 && (
        <ol aria-label={t('top')}>
          {leaders.map((leader) => (
            <li key={leader.id} aria-current={leader.id === me.id}>
              <span>{leader.rank}</span> <ViewerTag viewer={leader} /> <b>{leader.points}</b>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
