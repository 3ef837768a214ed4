import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import './menu.css';

/** What cannot wait for the menu: a seat that wants to move, a newcomer, or a table without a host. */
export function Requests(): ReactNode {
  const { table, identity, send } = useTable();
  const claimed = identity.host ? table.players.find((player) => player.claimed) : undefined;

  if (claimed) {
    const answer = (approve: boolean): void =>
      void send({ type: 'answerClaim', player: claimed.id, approve });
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

  const [applicant] = identity.applicants ?? [];
  if (applicant) {
    const answer = (approve: boolean): void =>
      void send({ type: 'answerJoin', applicant: applicant.id, approve });
    return (
      <div key={applicant.id} className="request" role="alert">
        <p>{evening('stream.knock', { name: isolate(applicant.name) })}</p>
        <Button tone="main" onClick={() => answer(true)}>
          {evening('stream.letIn')}
        </Button>
        <Button onClick={() => answer(false)}>{evening('stream.turnAway')}</Button>
      </div>
    );
  }

  // A match in progress runs itself, so then the offer waits in the menu.
  const isPlaying = table.match && !table.match.winners && 'origin' in table.match.clock;
  const isNeeded = !isPlaying || table.players.some((player) => player.claimed);
  return isNeeded && <TakeControl />;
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
