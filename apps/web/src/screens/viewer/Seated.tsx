import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/audience.ts';
import { t as common } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Player, PlayerTable } from '../player/PlayerTable.tsx';

/** A player's page, for a viewer whom the host has just given a seat. */
export function Seated({ code }: { readonly code: string }): ReactNode {
  return (
    <PlayerTable code={code}>
      <Player name={null} />
      <Welcome />
    </PlayerTable>
  );
}

/** It stays until it is read, or until it would be in the way of their match. */
function Welcome(): ReactNode {
  const { table, identity } = useTable();
  const [isOpen, setIsOpen] = useState(true);
  const isPlaying = table.match?.seats.some(({ player }) => player === identity.player);
  if (isOpen && isPlaying) setIsOpen(false);
  if (!isOpen || identity.player === null) return null;
  return (
    <Dialog title={t('seated.title')} onClose={() => setIsOpen(false)}>
      <p>{t('seated.about')}</p>
      <Button tone="main" onClick={() => setIsOpen(false)}>
        {common('lesson.done')}
      </Button>
    </Dialog>
  );
}
