import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { Knocks } from './Knocks.tsx';
import './host.css';

/** What cannot wait for the menu: a seat that wants to move, a new name, or a table without a host. */
export function Requests(): ReactNode {
  const { table, identity, send } = useTable();
  const claimed = table.players.find(({ id }) => identity.claims?.includes(id));

  if (claimed) {
    const answer = (approve: boolean): void =>
      void send({ type: 'answerClaim', player: claimed.id, approve });
    // The owner's easy answer is to keep the seat.
    if (claimed.id === identity.player) {
      return (
        <div className="request" role="alert">
          <p>{t('host.ownClaim')}</p>
          <Button tone="main" onClick={() => answer(false)}>
            {t('host.ownClaimKeep')}
          </Button>
          <ConfirmButton sure={t('host.sure')} onConfirm={() => answer(true)}>
            {t('host.ownClaimMove')}
          </ConfirmButton>
        </div>
      );
    }
    return (
      <div key={claimed.id} className="request" role="alert">
        <p>{t('host.claim', { name: isolate(claimed.name) })}</p>
        <Button tone="main" onClick={() => answer(true)}>
          {t('host.approve')}
        </Button>
        <Button onClick={() => answer(false)}>{t('host.deny')}</Button>
      </div>
    );
  }

  if (identity.applicants?.length) return <Knocks applicants={identity.applicants} />;

  // A match in progress runs itself, so then the offer waits in the menu.
  const isPlaying = table.match && !table.match.winners && 'origin' in table.match.clock;
  return !isPlaying && <TakeControl />;
}

export function TakeControl(): ReactNode {
  const { table, identity, send } = useTable();
  if (!table.hostless || identity.player === null) return null;
  return (
    <div className="request" role="alert">
      <p>{t('host.gone')}</p>
      <Button tone="main" onClick={() => void send({ type: 'takeControl' })}>
        {t('host.takeControl')}
      </Button>
    </div>
  );
}
