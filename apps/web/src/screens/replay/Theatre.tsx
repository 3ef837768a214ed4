import { at, countdownOf } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/replay.ts';
import { Countdown } from '../../ui/Countdown.tsx';
import { castOf } from '../../ui/cast.ts';
import { CurrentBeat } from '../../ui/director/useShot.ts';
import { Heads } from '../../ui/heads.ts';
import { MatchTime } from '../../ui/match-time.ts';
import { Quip } from '../../ui/Quip.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { HeatPicker } from '../heats/HeatPicker.tsx';
import { Result } from '../match/Result.tsx';
import { WantedButton } from '../match/WantedButton.tsx';
import { About, datesOf } from './About.tsx';
import { Arena } from './Arena.tsx';
import { MarkList } from './MarkList.tsx';
import type { Moment } from './moments.ts';
import { type Cut, quipAt, type Replay } from './open.ts';
import { viewOf, wordsOf } from './reading.ts';
import { Timeline } from './Timeline.tsx';
import { usePlayback } from './usePlayback.ts';
import { useReplaySound } from './useReplaySound.ts';
import { useTransportKeys } from './useTransportKeys.ts';
import { type Vantage, VantagePicker } from './VantagePicker.tsx';
import './theatre.css';

const LONG_HEADLINE = 90;

/** A match on its own live screens, with a timeline in place of the narrator. */
export function Theatre({ replay }: { readonly replay: Replay }): ReactNode {
  const { heats, everyone } = replay;
  const [cut, setCut] = useState<Cut>(replay);
  return (
    <Heads value={replay.heads}>
      <Player key={cut.heat} replay={{ ...replay, ...cut }}>
        {heats && (
          <HeatPicker
            summary={heats.summary}
            everyone={everyone}
            offered={[...heats.summary.heats.keys()]}
            shown={cut.heat}
            onPick={(heat) => setCut(heats.cut(heat))}
          />
        )}
      </Player>
    </Heads>
  );
}

interface PlayerProps {
  readonly replay: Replay;
  /** Goes with the choice of vantage. */
  readonly children: ReactNode;
}

function Player({ replay, children }: PlayerProps): ReactNode {
  const { saved, screens, moments, marks } = replay;
  const playback = usePlayback(moments);
  const [vantage, setVantage] = useState<Vantage>('secrets');
  useTransportKeys(playback, marks);
  useReplaySound(replay, playback);

  const moment = at(moments, playback.index);
  const { match } = moment.frame;
  const view = viewOf(moment.frame);
  const winners = match.game.outcome(match.state)?.winners;
  const countdown = countdownOf(match);
  // Stepping through, each moment is shown as it ends.
  const beat = playback.isPlaying
    ? { since: moment.since, endsAt: countdown?.endsAt ?? null }
    : null;
  const headline = winners ? '' : screens.headline(view, replay.cast);
  const cast = castOf(
    replay.cast.people.map((person, seat) => {
      const remark = moment.bubbles.find((said) => said.seat === seat);
      return { ...person, says: remark && wordsOf(remark, replay) };
    }),
  );

  const ending = winners && { game: saved.game, screens, view, cast, winners };

  return (
    <Screen kind="stage" mood={saved.game}>
      <title>{t('title', { game: gameWord(saved.game, 'name') })}</title>
      <screens.Backdrop view={view} />
      <MatchTime value={playback.now}>
        <header className="replay-header" data-seated={typeof vantage === 'number'}>
          <div className="replay-title">
            <h1>{gameWord(saved.game, 'name')}</h1>
            <p className="eyebrow">{winners ? t('name') : screens.progress(view)}</p>
          </div>
          <div className="replay-news">
            {countdown?.kind !== 'beat' && countdown?.endsAt && (
              <Countdown endsAt={countdown.endsAt} />
            )}
            <p role="status" data-long={headline.length > LONG_HEADLINE}>
              {headline}
            </p>
          </div>
          <About replay={replay} />
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a small phone it scrolls, which takes the focus */}
        <div className="replay-arena" tabIndex={0}>
          {ending ? (
            <Result {...ending} highlight={replay.highlight}>
              <WantedButton {...ending} />
              <p className="muted">{datesOf(replay)}</p>
            </Result>
          ) : (
            <CurrentBeat value={beat}>
              <Arena replay={replay} index={playback.index} cast={cast} vantage={vantage} />
            </CurrentBeat>
          )}
        </div>
      </MatchTime>
      {!winners && <Quip>{quipAt(moment, replay)}</Quip>}
      <footer className="replay-controls">
        <Timeline replay={replay} playback={playback}>
          <MarkList
            replay={replay}
            onPick={({ kind, from }) => {
              playback.seek(from);
              if (kind === 'bluff') setVantage('secrets');
            }}
          />
        </Timeline>
        <VantagePicker cast={replay.cast} vantage={vantage} onPick={setVantage}>
          {children}
        </VantagePicker>
      </footer>
      <p className="unseen" role="log">
        {commentary(moment, replay)} <span>{quipAt(moment, replay)}</span>
      </p>
    </Screen>
  );
}

/** What the guns and the bubbles show, for a screen reader. */
function commentary({ events, remark }: Moment, replay: Replay): string {
  const { screens, cast } = replay;
  if (remark) return t('says', { name: cast.name(remark.seat), words: wordsOf(remark, replay) });
  return events.flatMap((event) => screens.announce(event, cast) ?? []).join(' ');
}
