import type { MatchView, ViewerIdentity } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { lessonFor } from '../../games/lesson.ts';
import { Show } from '../../games/Show.tsx';
import { t } from '../../locales/audience.ts';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import { CrowdStrip } from '../audience/CrowdStrip.tsx';
import { Draw } from '../heats/Draw.tsx';
import { HeatBanner } from '../heats/HeatBanner.tsx';
import { Pictures } from '../learn/Picture.tsx';
import { Curtain } from '../match/Curtain.tsx';
import { MatchGallery, MatchScreen, PhaseClock } from '../match/MatchScreen.tsx';
import { PauseNotice, pauseOf, pauseText } from '../match/PauseNotice.tsx';
import { SideBySide, useIsWide } from '../player/SideBySide.tsx';
import { Predictions } from '../predictions/Predictions.tsx';
import { drawOf } from '../showing/focus.ts';
import { useShowing } from '../showing/showing.ts';
import { ReactionButtons } from '../talk/Reactions.tsx';
import { Haunt } from './Haunt.tsx';
import { Leaderboard } from './Leaderboard.tsx';
import { ViewerHeader } from './ViewerHeader.tsx';
import './viewer.css';

const LEADERS_SHOWN = 5;
const NO_SEAT = -1;

interface Props {
  readonly me: ViewerIdentity;
  readonly match: MatchView;
}

/** A viewer's page during a match. A laptop has the whole stage beside the controls. */
export function ViewerMatch({ me, match }: Props): ReactNode {
  const isSplit = useIsWide();
  return (
    <SideBySide match={match} isSplit={isSplit}>
      <Phone me={me} match={match} isSplit={isSplit} />
    </SideBySide>
  );
}

function Phone({ me, match: whole, isSplit }: Props & { readonly isSplit: boolean }): ReactNode {
  const { table } = useTable();
  const showing = useShowing(whole);
  const { screens, cast, match } = showing;
  const lineups = drawOf(showing);
  const isTeaching = pauseOf(match) === 'lesson';

  function picture(): ReactNode {
    if (isSplit) return <Leaderboard me={me} most={LEADERS_SHOWN} />;
    if (!isTeaching)
      return <Show key={showing.heats?.shown} screens={screens} view={match.view} cast={cast} />;
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus
      <div className="stage-lesson" tabIndex={0}>
        <Pictures showing={showing} lesson={lessonFor(screens, match.view)} />
      </div>
    );
  }

  function arena(): ReactNode {
    if (match.winners) return <Curtain showing={showing} winners={match.winners} />;
    if (lineups) return <Draw showing={showing} lineups={lineups} />;
    return (
      <PhoneLayout
        prompt={isTeaching ? pauseText('lesson', table) : screens.headline(match.view, cast)}
        table={picture()}
      >
        <Predictions showing={showing} note={me.muted ? t('mutedNote') : undefined}>
          <Haunt me={me} showing={showing} />
        </Predictions>
      </PhoneLayout>
    );
  }

  return (
    <MatchScreen kind="phone" showing={showing}>
      <ViewerHeader me={me}>
        <PhaseClock match={match} />
      </ViewerHeader>
      <HeatBanner showing={showing} me={NO_SEAT} />
      <div className="match-arena">
        {arena()}
        {!isTeaching && <PauseNotice match={match} />}
      </div>
      <MatchGallery showing={showing} />
      {(match.winners || lineups) && (
        <div className="viewer-reactions" data-optional>
          <ReactionButtons />
        </div>
      )}
      {!isSplit && <CrowdStrip />}
    </MatchScreen>
  );
}
