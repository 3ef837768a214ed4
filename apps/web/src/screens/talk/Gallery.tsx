import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import type { GameScreens } from '../../games/screens.ts';
import { t } from '../../locales/evening.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { remarksOf } from '../showing/remarks.ts';
import { RisingReactions } from './Reactions.tsx';
import './talk.css';

const MOST_AT_ONCE = 3;

interface Props {
  readonly screens?: GameScreens;
  /** Whether this player's words are drawn at a seat instead. */
  hasBubble(player: number): boolean;
  readonly children?: ReactNode;
}

/** What comes from round the table, laid over a corner of the screen, and all talk for screen readers. */
export function Gallery({ screens, hasBubble, children }: Props): ReactNode {
  const { table, heard } = useTable();
  const fresh = remarksOf(heard, table, screens).filter(({ isFresh }) => isFresh);
  const unplaced = fresh.filter(({ speaker }) => !hasBubble(speaker.id)).slice(-MOST_AT_ONCE);
  return (
    <div className="gallery">
      {children}
      {unplaced.map(({ key, speaker, text }) => (
        <div key={key} className="gallery-note" aria-hidden="true">
          <NameTag look={speaker.look} name={speaker.name} /> <bdi>{text}</bdi>
        </div>
      ))}
      <div className="unseen" role="log" aria-label={t('talk.title')}>
        {fresh.map(({ key, speaker, text }) => (
          <p key={key}>
            <bdi>{speaker.name}</bdi>: <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <RisingReactions />
    </div>
  );
}
