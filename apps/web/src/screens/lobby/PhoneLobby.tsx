import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Requests } from '../host/Requests.tsx';
import { PhoneHeader } from '../player/PhoneHeader.tsx';
import { Invite } from './Invite.tsx';
import { Seats } from './Seats.tsx';
import { Setup, StartBar } from './Setup.tsx';
import '../narrator/bar.css';
import './lobby.css';

export function PhoneLobby({ me }: { readonly me: PlayerView }): ReactNode {
  const { table, identity } = useTable();
  return (
    <Screen kind="phone">
      <PhoneHeader me={me}>
        <span className="eyebrow">{t('menu.title', { code: table.code })}</span>
      </PhoneHeader>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and for a guest holds nothing else to focus */}
      <div className="lobby" data-guest={!identity.host} tabIndex={0}>
        <div className="lobby-people">
          {identity.host && <Invite />}
          <Seats />
        </div>
        <Setup />
      </div>
      <Requests />
      <StartBar />
    </Screen>
  );
}
