import type { PartyView } from '@standoff/protocol';
import { fitsEveryone } from '@standoff/protocol/party';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/party.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { AddBot } from '../host/AddBot.tsx';

/** A party needs none of these. They are for a host who wants to hurry, pause or stop it. */
export function PartyButtons({ party }: { readonly party: PartyView }): ReactNode {
  const { table, identity, ballot, send } = useTable();
  if (!identity.host) return null;
  const toAwards = (): void => void send({ type: 'closeEvening', closed: true });
  if (party.stage === 'lastWords') return <Button onClick={toAwards}>{t('skip')}</Button>;
  return (
    <>
      {!ballot.some(fitsEveryone) ? (
        <AddBot />
      ) : (
        <Button onClick={() => void send({ type: 'start', turn: table.turn, teach: true })}>
          {t('startNow')}
        </Button>
      )}
      <Button
        key={`${party.isPaused}`}
        onClick={() => void send({ type: party.isPaused ? 'resume' : 'pause' })}
      >
        {t(party.isPaused ? 'resume' : 'pause')}
      </Button>
      {party.number === 1 ? (
        <Button onClick={() => void send({ type: 'endParty' })}>{t('end')}</Button>
      ) : (
        <ConfirmButton sure={t('endSure')} onConfirm={toAwards}>
          {t('end')}
        </ConfirmButton>
      )}
    </>
  );
}
