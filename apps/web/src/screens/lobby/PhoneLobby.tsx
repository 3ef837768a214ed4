import type { PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { hostToken } from '../../connection/tokens.ts';
import { gameWord } from '../../games/text.ts';
import { t as common } from '../../locales/common.ts';
import { t as evening } from '../../locales/evening.ts';
import { hrefOf } from '../../routes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { CorkHit } from '../corks/CorkHit.tsx';
import { CorkRing } from '../corks/CorkRing.tsx';
import { latestHit, useCorks } from '../corks/useCorks.ts';
import { isCrowd } from '../crowd/size.ts';
import { Awards } from '../evening/Awards.tsx';
import { PhoneHeader } from '../header/PhoneHeader.tsx';
import { Requests } from '../host/Requests.tsx';
import { Invite } from '../invite/Invite.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { WatchInvite } from '../invite/WatchInvite.tsx';
import { WriteLastWords } from '../last-words/WriteLastWords.tsx';
import { Gallery } from '../talk/Gallery.tsx';
import { Ballot } from '../vote/Ballot.tsx';
import { HeadPicker } from './HeadPicker.tsx';
import { NextGame } from './NextGame.tsx';
import { StartButtons } from './StartButtons.tsx';
import { readinessText } from './status.ts';
import '../narrator/bar.css';
import './phone-lobby.css';

export function PhoneLobby({ me }: { readonly me?: PlayerView }): ReactNode {
  const atTable = useTable();
  const { table, identity, options } = atTable;
  const shots = useCorks();
  const hit = latestHit(identity.player, shots);
  // The device that opened the table may be its only screen. Any other has the code in its menu.
  const invites = identity.host && hostToken(table.code) !== undefined;
  const corks = <CorkRing shots={shots} />;
  // A crowd's faces go on for several screens, so they come last.
  const isLong = isCrowd(table.players.length);
  return (
    <Screen kind="phone">
      <PhoneHeader me={me} mood={hit && 'shocked'}>
        <span className="eyebrow">{common('menu.title', { code: shownCode(table) })}</span>
      </PhoneHeader>
      {table.evening.closed ? (
        <Awards />
      ) : (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and for a watcher holds nothing else to focus */}
          <div className="lobby phone-lobby" data-hit={hit !== undefined} tabIndex={0}>
            <div>
              {invites && <Invite />}
              {invites && <WatchInvite canShare />}
              {options.voting ? <Ballot /> : <NextGame />}
              <p className="phone-pitch">{gameWord(table.game, 'pitch')}</p>
            </div>
            <div>
              {!isLong && corks}
              {me && <HeadPicker me={me} />}
              <WriteLastWords />
              {isLong && corks}
            </div>
          </div>
          <Gallery hasBubble={() => !isLong}>
            <CorkHit hit={hit} />
          </Gallery>
          <Requests />
          <footer className="bar phone-bar" data-host={identity.host}>
            <p className="bar-line" role="status">
              {readinessText(atTable)}
            </p>
            {!me && (
              <a className="button" href={hrefOf({ page: 'player', code: table.code })}>
                {evening('predict.join')}
              </a>
            )}
            <StartButtons />
          </footer>
        </>
      )}
    </Screen>
  );
}
