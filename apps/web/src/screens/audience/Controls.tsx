import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/audience.ts';
import { Button, ConfirmButton } from '../../ui/Button.tsx';
import { WatchInvite } from '../invite/WatchInvite.tsx';
import { Viewers } from './Viewers.tsx';
import './controls.css';

/** The host opens the audience here, gives out its link, and looks after it. */
export function Controls(): ReactNode {
  const { table, audience, send } = useTable();
  const [isListed, setIsListed] = useState(false);
  const setOpen = (open: boolean): void => void send({ type: 'setAudience', open });
  if (!audience) {
    return (
      <div className="audience-controls">
        <Button tone={table.codeHidden ? 'main' : 'plain'} onClick={() => setOpen(true)}>
          {t('host.open')}
        </Button>
        <p className="muted" role="status">
          {t(table.codeHidden ? 'host.aboutHidden' : 'host.about')}
        </p>
      </div>
    );
  }
  return (
    <div className="audience-controls" data-open>
      <WatchInvite canShare />
      <Button aria-expanded={isListed} onClick={() => setIsListed(!isListed)}>
        {t('host.manage')}
      </Button>
      {isListed && <Viewers />}
      <ConfirmButton sure={t('host.closeSure')} onConfirm={() => setOpen(false)}>
        {t('host.close')}
      </ConfirmButton>
    </div>
  );
}
