import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameWord } from '../../games/text.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/lobby.ts';
import { hrefOf } from '../../routes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Sunset } from '../../ui/Sunset.tsx';
import { Crowd } from '../audience/lazy.tsx';
import { isCrowd } from '../crowd/size.ts';
import { Awards } from '../evening/Awards.tsx';
import { Requests } from '../host/Requests.tsx';
import { Invite } from '../invite/Invite.tsx';
import { shownCode } from '../invite/shown-code.ts';
import { WatchInvite } from '../invite/WatchInvite.tsx';
import { Menu } from '../menu/Menu.tsx';
import { headCountText } from '../seats/people.ts';
import { Gallery } from '../talk/Gallery.tsx';
import { Posters } from '../vote/Posters.tsx';
import { LineUp } from './LineUp.tsx';
import { StartButtons } from './StartButtons.tsx';
import { controlsText, readinessText } from './status.ts';
import { useIsIdle } from './useIsIdle.ts';
import '../narrator/bar.css';
import './stage-lobby.css';

export function StageLobby(): ReactNode {
  const { table, options } = useTable();
  const title = <h1 className="unseen">{common('menu.title', { code: shownCode(table) })}</h1>;
  if (table.evening.closed) {
    return (
      <Screen kind="stage">
        {title}
        <Awards menu={<Menu />} />
        <Crowd />
      </Screen>
    );
  }
  return (
    <Screen kind="stage">
      {title}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: upright it scrolls, and may hold nothing else to focus */}
      <div className="lobby stage-lobby" tabIndex={0}>
        <Sunset />
        <Invite />
        <WatchInvite />
        <section className="stage-games">
          <header>
            <h2>{t(options.voting ? 'vote.onYourPhone' : 'vote.next')}</h2>
            <p>{gameWord(table.game, 'pitch')}</p>
          </header>
          <Posters />
        </section>
        <LineUp />
      </div>
      <Gallery hasBubble={() => !isCrowd(table.players.length)} />
      <Requests />
      <StageBar />
      <Crowd />
    </Screen>
  );
}

function StageBar(): ReactNode {
  const atTable = useTable();
  const { table, identity } = atTable;
  return (
    <footer className="bar stage-bar" data-idle={useIsIdle()}>
      <div className="bar-line">
        <p role="status">{readinessText(atTable)}</p>
        <p role="status" className="muted">
          {[headCountText(table), controlsText(atTable)].filter(Boolean).join(' · ')}
        </p>
      </div>
      <StartButtons />
      <Menu>
        {identity.host && (
          <a className="button" href={hrefOf({ page: 'player', code: table.code })}>
            {common('lobby.playHere')}
          </a>
        )}
      </Menu>
    </footer>
  );
}
