import type { PartyView, PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Awards } from '../evening/Awards.tsx';
import { PhoneHeader } from '../header/PhoneHeader.tsx';
import { Requests } from '../host/Requests.tsx';
import { LastWordsVote } from '../last-words/LastWordsVote.tsx';
import { WriteLastWords } from '../last-words/WriteLastWords.tsx';
import { Gallery } from '../talk/Gallery.tsx';
import { Ballot } from '../vote/Ballot.tsx';
import { Champion } from './Champion.tsx';
import { PartyButtons } from './PartyButtons.tsx';
import { PartyClock } from './PartyClock.tsx';
import { StandingsList } from './StandingsList.tsx';
import { headingOf, noteOf } from './text.ts';
import '../narrator/bar.css';
import './party.css';

interface Props {
  readonly party: PartyView;
  /** A watcher has no name. */
  readonly me: PlayerView | undefined;
}

/** A phone between a party's matches, and after its last. */
export function PartyPhone({ party, me }: Props): ReactNode {
  return (
    <Screen kind="phone">
      <PhoneHeader me={me}>
        <PartyClock />
      </PhoneHeader>
      <BetweenMatches party={party} />
    </Screen>
  );
}

/** All of that screen but its header. */
export function BetweenMatches({ party }: Pick<Props, 'party'>): ReactNode {
  const { identity, ballot } = useTable();
  if (party.stage === 'awards')
    return <Awards champion={<Champion standings={party.standings} />} />;
  return (
    <>
      <div
        className="party-phone"
        data-finale={party.isFinale}
        data-stage={party.stage}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and for a watcher holds nothing else to focus
        tabIndex={0}
      >
        <div role="status">
          <h2>{headingOf(party)}</h2>
          <p className="party-note">{noteOf(party, ballot)}</p>
        </div>
        {party.stage === 'lastWords' ? (
          <LastWordsVote />
        ) : (
          <>
            <Ballot />
            <WriteLastWords />
            {party.number > 1 && <StandingsList standings={party.standings} />}
          </>
        )}
      </div>
      <Gallery hasBubble={() => false} />
      <Requests />
      {identity.host && (
        <footer className="bar party-bar">
          <PartyButtons party={party} />
        </footer>
      )}
    </>
  );
}
