import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { hrefOf } from '../../routes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Awards } from '../evening/Awards.tsx';
import { PhoneHeader } from '../header/PhoneHeader.tsx';
import { Requests } from '../host/Requests.tsx';
import { Invite } from '../invite/Invite.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { Gallery } from '../talk/Gallery.tsx';
import { HeadPicker } from './HeadPicker.tsx';
import { Seats } from './Seats.tsx';
import { Setup, StartBar } from './Setup.tsx';
import '../narrator/bar.css';
import './lobby.css';

export function PhoneLobby({ me }: { readonly me?: PlayerView }): ReactNode {
  const { table, identity } = useTable();
  return (
    <Screen kind="phone">
      <PhoneHeader me={me}>
        <span className="eyebrow">{t('menu.title', { code: shownCode(table) })}</span>
      </PhoneHeader>
      {table.evening.closed ? (
        <Awards />
      ) : (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and for a watcher holds nothing else to focus */}
          <div className="lobby" data-guest={!identity.host} tabIndex={0}>
            <div className="lobby-people">
              {identity.host && <Invite />}
              {me && <HeadPicker me={me} />}
              <Seats />
            </div>
            <Setup />
          </div>
          <Gallery hasBubble={() => true} />
          <Requests />
          <StartBar>
            {!me && (
              <a className="button" href={hrefOf({ page: 'player', code: table.code })}>
                {evening('predict.join')}
              </a>
            )}
          </StartBar>
        </>
      )}
    </Screen>
  );
}
