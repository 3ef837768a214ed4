import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Menu } from '../host/Menu.tsx';
import { Requests } from '../host/Requests.tsx';
import { Invite } from './Invite.tsx';
import { Seats } from './Seats.tsx';
import { Setup, StartBar } from './Setup.tsx';
import '../narrator/bar.css';
import './lobby.css';

export function StageLobby(): ReactNode {
  const { table, identity } = useTable();
  return (
    <Screen kind="stage">
      <h1 className="unseen">{t('menu.title', { code: table.code })}</h1>
      <div className="lobby">
        <div className="lobby-people">
          <Invite />
          <Seats />
        </div>
        <Setup />
      </div>
      <Requests />
      <StartBar>
        {identity.host && (
          <a className="button" href={hrefOf({ page: 'player', code: table.code })}>
            {t('lobby.playHere')}
          </a>
        )}
        <Menu />
      </StartBar>
    </Screen>
  );
}
