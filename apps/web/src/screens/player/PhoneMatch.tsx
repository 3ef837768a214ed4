import type { MatchView, PlayerView } from '@standoff/protocol';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Show } from '../../games/Show.tsx';
import { t } from '../../locales/common.ts';
import { PhoneLayout } from '../../ui/PhoneLayout.tsx';
import type { Mood } from '../../ui/puppet/Expression.tsx';
import { Quip } from '../../ui/Quip.tsx';
import { PlayingAlone } from '../../ui/Secret.tsx';
import { PhoneHeader } from '../header/PhoneHeader.tsx';
import { Draw } from '../heats/Draw.tsx';
import { HeatBanner } from '../heats/HeatBanner.tsx';
import { Curtain } from '../match/Curtain.tsx';
import { MatchGallery, MatchScreen, PhaseClock } from '../match/MatchScreen.tsx';
import { PauseNotice, pauseOf } from '../match/PauseNotice.tsx';
import { NarratorBar } from '../narrator/NarratorBar.tsx';
import { Predictions } from '../predictions/Predictions.tsx';
import { drawOf } from '../showing/focus.ts';
import { useShowing } from '../showing/showing.ts';
import { useOwnStage } from '../showing/useOwnStage.ts';
import { Lines } from '../talk/Lines.tsx';
import { Cracks, joltedMoods, joltOf } from './Jolt.tsx';
import { Playing } from './Playing.tsx';
import { SideBySide, useIsWide } from './SideBySide.tsx';
import './phone-quip.css';

interface Props {
  /** A watcher has no name. */
  readonly me?: PlayerView | undefined;
  readonly match: MatchView;
}

export function PhoneMatch({ me, match }: Props): ReactNode {
  const { table, identity } = useTable();
  const alone =
    identity.host && table.players.every(({ id, bot }) => id === me?.id || bot !== null);
  const hasOwnStage = useOwnStage();
  const isWide = useIsWide();
  return (
    <SideBySide match={match} isSplit={hasOwnStage && isWide}>
      <PlayingAlone value={alone}>
        <Phone me={me} match={match} isSplit={hasOwnStage && isWide} />
      </PlayingAlone>
    </SideBySide>
  );
}

function Phone({ me, match: whole, isSplit }: Props & { readonly isSplit: boolean }): ReactNode {
  const { table, identity } = useTable();
  const showing = useShowing(whole);
  const { screens, cast, match, mine, seat, heats } = showing;
  const tableSeat = whole.seats.findIndex(({ player }) => player === me?.id);
  const lineups = drawOf(showing);
  const isPlaying = !match.winners && !lineups;
  // The big screen is mostly on some other heat.
  const cutsToStage = (useOwnStage() || heats?.areMany === true) && !isSplit;
  const isLearning = me?.learning === true && pauseOf(match) === 'lesson';
  const bar = identity.host && !match.winners && <NarratorBar showing={showing} />;
  // With nothing to call, the controls wait in the menu and leave the phone to the game.
  const barInSight = table.narrator === 'human' || table.pace === 'untimed';

  const jolt = joltOf(screens.sceneOf(match.view), seat);

  function mood(): Mood | undefined {
    if (match.winners && seat >= 0) return match.winners.includes(seat) ? 'gleeful' : 'glum';
    return jolt && joltedMoods[jolt];
  }

  function lines(close: () => void): ReactNode {
    return seat >= 0 && isPlaying && <Lines showing={showing} seat={seat} onSent={close} />;
  }

  function arena(): ReactNode {
    if (match.winners) return <Curtain showing={showing} winners={match.winners} me={seat} />;
    if (lineups) return <Draw showing={showing} lineups={lineups} me={tableSeat} />;
    if (seat >= 0 && mine) {
      return (
        <Playing
          key={`${heats?.shown} ${seat}`}
          showing={showing}
          seat={seat}
          mine={mine}
          isLearning={isLearning}
          cutsToStage={cutsToStage}
        />
      );
    }
    return (
      <PhoneLayout
        prompt={screens.headline(match.view, cast)}
        table={<Show screens={screens} view={match.view} cast={cast} />}
      >
        <Predictions
          showing={showing}
          note={
            me && tableSeat < 0
              ? t(me.sittingOut ? 'match.sittingOut' : 'match.watching')
              : undefined
          }
        />
      </PhoneLayout>
    );
  }

  return (
    <MatchScreen kind="phone" showing={showing}>
      <PhoneHeader me={me} mood={mood()} menu={!barInSight && bar} lines={lines}>
        {isPlaying && <span className="eyebrow">{screens.progress(match.view)}</span>}
        <PhaseClock match={match} />
      </PhoneHeader>
      {isPlaying && (
        <div className="phone-quip" data-beat={match.countdown?.kind === 'beat'}>
          <Quip>{showing.quip}</Quip>
        </div>
      )}
      <HeatBanner showing={showing} me={tableSeat} />
      <div className="match-arena" data-jolt={jolt}>
        {arena()}
        {!isLearning && <PauseNotice match={match} />}
      </div>
      {jolt === 'struck' && <Cracks />}
      <MatchGallery showing={showing} />
      {barInSight && bar}
    </MatchScreen>
  );
}
