import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Awards } from '../evening/Awards.tsx';
import { Menu } from '../host/Menu.tsx';
import { Requests } from '../host/Requests.tsx';
import { Invite } from '../invite/Invite.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { Gallery } from '../talk/Gallery.tsx';
import { Seats } from './Seats.tsx';
import { Setup, StartBar } from './Setup.tsx';
import '../narrator/bar.css';
import './lobby.css';

export function StageLobby(): ReactNode {
  const { table, identity } = useTable();
  const title = <h1 className="unseen">{t('menu.title', { code: shownCode(table) })}</h1>;
  if (table.evening.closed) {
    return (
      <Screen kind="stage">
        {title}
        <Awards menu={<Menu />} />
      </Screen>
    );
  }
  return (
    <Screen kind="stage">
      {title}
      {/* Upright it scrolls, and for a guest holds nothing else to focus. */}
      <div className="lobby" tabIndex={identity.host ? undefined : 0}>
        <div className="lobby-people">
          <Invite />
          <Seats />
        </div>
        <Setup />
      </div>
      <Gallery hasBubble={() => true} />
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
