import type { PartyView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/party.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Sunset } from '../../ui/Sunset.tsx';
import { Crowd } from '../audience/lazy.tsx';
import { Awards } from '../evening/Awards.tsx';
import { Requests } from '../host/Requests.tsx';
import { CornerInvite } from '../invite/Invite.tsx';
import { LastWordsVote } from '../last-words/LastWordsVote.tsx';
import { Menu } from '../menu/Menu.tsx';
import { Gallery } from '../talk/Gallery.tsx';
import { Posters } from '../vote/Posters.tsx';
import { Champion } from './Champion.tsx';
import { PartyButtons } from './PartyButtons.tsx';
import { PartyClock } from './PartyClock.tsx';
import { Podium } from './Podium.tsx';
import { StandingsList } from './StandingsList.tsx';
import { headingOf, noteOf } from './text.ts';
import '../narrator/bar.css';
import './party.css';

/** The big screen between a party's matches, and after its last. */
export function PartyStage({ party }: { readonly party: PartyView }): ReactNode {
  const { identity, ballot } = useTable();
  if (party.stage === 'awards') {
    return (
      <Screen kind="stage">
        <h1 className="unseen">{t('champion')}</h1>
        <Awards champion={<Champion standings={party.standings} />} menu={<Menu />} />
        <Crowd />
      </Screen>
    );
  }
  return (
    <Screen kind="stage">
      <div
        className="party-stage"
        data-stage={party.stage}
        data-finale={party.isFinale}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: upright it scrolls, and may hold nothing else to focus
        tabIndex={0}
      >
        <Sunset />
        <header>
          <PartyClock />
          <div role="status">
            <h1>{headingOf(party)}</h1>
            <p className="party-note">{noteOf(party, ballot)}</p>
          </div>
          <CornerInvite />
        </header>
        {party.stage === 'lastWords' ? (
          <LastWordsVote />
        ) : (
          <>
            <Posters />
            <Podium standings={party.standings} />
            <StandingsList standings={party.standings} />
          </>
        )}
      </div>
      <Gallery hasBubble={() => false} />
      <Requests />
      <footer className="bar party-bar" data-host={identity.host}>
        <PartyButtons party={party} />
        <Menu />
      </footer>
      <Crowd />
    </Screen>
  );
}
