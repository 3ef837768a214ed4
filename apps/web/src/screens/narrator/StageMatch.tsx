import type { MatchView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { lessonFor } from '../../games/lesson.ts';
import { Show } from '../../games/Show.tsx';
import { t } from '../../locales/party.ts';
import { Quip } from '../../ui/Quip.tsx';
import { Crowd } from '../audience/lazy.tsx';
import { Draw } from '../heats/Draw.tsx';
import { HeatWall } from '../heats/HeatWall.tsx';
import { heatName } from '../heats/text.ts';
import { CornerInvite } from '../invite/Invite.tsx';
import { Pictures } from '../learn/Picture.tsx';
import { Curtain } from '../match/Curtain.tsx';
import { MatchGallery, MatchScreen, PhaseClock } from '../match/MatchScreen.tsx';
import { PauseNotice, pauseOf, pauseText } from '../match/PauseNotice.tsx';
import { Seers } from '../predictions/Seers.tsx';
import { drawOf } from '../showing/focus.ts';
import { useShowing } from '../showing/showing.ts';
import { NarratorBar } from './NarratorBar.tsx';
import { StageHeader } from './StageHeader.tsx';

interface Props {
  readonly match: MatchView;
  /** Goes in the narrator's bar, or in a corner when there is none. */
  readonly menu?: ReactNode;
}

export function StageMatch({ match: whole, menu }: Props): ReactNode {
  const { table, identity, party } = useTable();
  const showing = useShowing(whole);
  const { game, screens, cast, match, heats } = showing;
  const lineups = drawOf(showing);
  const isPlaying = !match.winners && !lineups;
  const hasBar = identity.host && !match.winners;
  const isTeaching = pauseOf(match) === 'lesson';
  const news = isPlaying ? screens.headline(match.view, cast) : '';
  const headline = isTeaching ? pauseText('lesson', table) : news;
  const finale = party?.isFinale ? `${t('finale')} · ` : '';

  function arena(): ReactNode {
    if (match.winners) return <Curtain showing={showing} winners={match.winners} />;
    if (lineups) return <Draw showing={showing} lineups={lineups} />;
    if (!isTeaching) {
      return (
        <HeatWall showing={showing}>
          <Show key={heats?.shown} screens={screens} view={match.view} cast={cast} />
        </HeatWall>
      );
    }
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which takes the focus
      <div className="stage-lesson" tabIndex={0}>
        <Pictures showing={showing} lesson={lessonFor(screens, match.view)} />
      </div>
    );
  }

  return (
    <MatchScreen kind="stage" showing={showing}>
      <StageHeader
        game={game.id}
        progress={isPlaying ? finale + screens.progress(match.view) : null}
        clock={
          <>
            {heats && isPlaying && !isTeaching && (
              <b className="stage-heat">{heatName(heats, heats.shown)}</b>
            )}
            <PhaseClock match={match} />
          </>
        }
        headline={headline}
      >
        <CornerInvite />
        {menu && !hasBar && <div className="stage-menu">{menu}</div>}
      </StageHeader>
      <div className="match-arena">
        {arena()}
        {!isTeaching && <PauseNotice match={match} />}
      </div>
      {isPlaying && !isTeaching && <Quip>{showing.quip}</Quip>}
      <MatchGallery showing={showing}>
        <Seers match={match} />
      </MatchGallery>
      {hasBar && <NarratorBar showing={showing}>{menu}</NarratorBar>}
      <Crowd />
    </MatchScreen>
  );
}
