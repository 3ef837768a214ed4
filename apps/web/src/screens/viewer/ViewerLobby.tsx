import type { ViewerIdentity } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { useCrowd } from '../../connection/useCrowd.ts';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/audience.ts';
import { t as common } from '../../locales/common.ts';
import { NameTag } from '../../ui/NameTag.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { CrowdStrip } from '../audience/CrowdStrip.tsx';
import { Awards } from '../evening/Awards.tsx';
import { NextGame } from '../lobby/NextGame.tsx';
import { PartyClock } from '../party/PartyClock.tsx';
import { BetweenMatches } from '../party/PartyPhone.tsx';
import { Gallery } from '../talk/Gallery.tsx';
import { ReactionButtons } from '../talk/Reactions.tsx';
import { Ballot } from '../vote/Ballot.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { noticeFor, ProfileButton } from './Profile.tsx';
import { ViewerHeader } from './ViewerHeader.tsx';
import '../lobby/phone-lobby.css';
import './viewer.css';

const LEADERS_SHOWN = 3;

interface Props {
  readonly me: ViewerIdentity;
}

/** A viewer's page while there is no match: the lobby, a party's votes, or the awards. */
export function ViewerLobby({ me }: Props): ReactNode {
  const { table, party } = useTable();

  function body(): ReactNode {
    if (party) return <BetweenMatches party={party} />;
    return table.evening.closed ? <Awards /> : <Waiting me={me} />;
  }

  return (
    <Screen kind="phone">
      <ViewerHeader me={me}>{party && <PartyClock />}</ViewerHeader>
      {body()}
      <div className="viewer-reactions">
        <ReactionButtons />
      </div>
      <CrowdStrip />
    </Screen>
  );
}

function Waiting({ me }: Props): ReactNode {
  const { table, options } = useTable();
  const { size } = useCrowd('crowd');
  return (
    <>
      <div className="lobby phone-lobby">
        <div>
          <div className="viewer-welcome">
            <h2>{t('welcome')}</h2>
            <p role="status">{noticeFor(me) ?? t('welcomeWhy')}</p>
            {!me.muted && (
              <ProfileButton me={me} tone={me.name === null ? 'main' : 'plain'}>
                {t(me.name === null ? 'profile.take' : 'profile.change')}
              </ProfileButton>
            )}
          </div>
          {options.voting ? <Ballot /> : <NextGame />}
          <p className="phone-pitch">{gameWord(table.game, 'pitch')}</p>
        </div>
        <div>
          <p className="eyebrow">{common('crowd.viewers', { count: size })}</p>
          <Leaderboard me={me} most={LEADERS_SHOWN} />
          <p className="eyebrow">{common('lobby.count', { count: table.players.length })}</p>
          <ul className="viewer-cast" aria-label={common('menu.players')}>
            {table.players.map(({ id, look, name, bot }) => (
              <li key={id}>
                <NameTag look={look} name={name} isBot={bot !== null} />
              </li>
            ))}
          </ul>
        </div>
      </div>
      <Gallery hasBubble={() => false} />
    </>
  );
}
