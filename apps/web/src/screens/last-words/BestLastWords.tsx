import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/party.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { LastWordsVote } from './LastWordsVote.tsx';

/** The award, as an item of the awards' list. Of those with most votes, it goes to the first said. */
export function BestLastWords(): ReactNode {
  const [best] = useTable().lastWords.spoken.toSorted((a, b) => b.votes - a.votes);
  if (!best?.votes) return null;
  return (
    <li data-award="lastWords">
      <h3>{t('lastWords.best')}</h3>
      <div>
        <NameTag look={best.look} name={best.name} />
      </div>
      <q>
        <bdi>{best.text}</bdi>
      </q>
    </li>
  );
}

/** An evening with no party has no time set aside for the vote, so it is held during the awards. */
export function VoteButton(): ReactNode {
  const { identity, viewer, party, lastWords } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const hasChoice = lastWords.spoken.some(({ player }) => player !== identity.player);
  const hasSay = identity.player !== null || viewer !== null;
  if (!hasSay || !hasChoice || (party && lastWords.vote !== null)) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('lastWords.vote')}</Button>
      {isOpen && (
        <Dialog title={t('lastWords.best')} onClose={() => setIsOpen(false)}>
          <LastWordsVote />
        </Dialog>
      )}
    </>
  );
}
