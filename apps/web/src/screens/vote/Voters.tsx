import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { t } from '../../locales/lobby.ts';
import { someNames } from '../../locales/names.ts';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import './voters.css';

const MOST_NAMED = 8;

interface Props {
  readonly voters: readonly PlayerView[];
  /** Beyond this many faces, the count tells the rest. */
  readonly most: number;
}

/** The faces of those who voted for a game. They huddle closer as more come. */
export function Voters({ voters, most }: Props): ReactNode {
  if (voters.length === 0) return null;
  const names = someNames(
    voters.map(({ name }) => name),
    MOST_NAMED,
  );
  return (
    <span className="voters" role="img" aria-label={t('vote.voters', { names })}>
      {voters.slice(0, most).map(({ id, look }) => (
        <span key={id}>
          <Portrait look={look} mood="gleeful" />
        </span>
      ))}
      {voters.length > 1 && <b>{voters.length}</b>}
    </span>
  );
}
