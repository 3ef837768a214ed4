import type { ReactNode } from 'react';
import { t } from '../../locales/common.ts';
import './crowd-votes.css';

interface Props {
  /** What the audience adds to this game on the ballot. */
  readonly votes: number;
  /** How many of the audience want it, for one of them to see. */
  readonly viewers?: number;
}

/** A tab on a game's edge. It takes no room, so the ballot keeps still as votes come in. */
export function CrowdVotes({ votes, viewers = 0 }: Props): ReactNode {
  const counts = [
    viewers > 0 && t('crowd.viewers', { count: viewers }),
    votes > 0 && t('crowd.votes', { number: votes }),
  ].filter(Boolean);
  return counts.length > 0 && <b className="crowd-votes">{counts.join(' · ')}</b>;
}
