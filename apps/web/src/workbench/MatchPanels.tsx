import { countdownOf } from '@standoff/rules';
import { type ReactNode, use } from 'react';
import { loadScreens } from '../games/load.ts';
import { botNames } from '../screens/host/bot-names.ts';
import { castOf } from '../ui/cast.ts';
import { CurrentBeat } from '../ui/director/useShot.ts';
import { MatchTime } from '../ui/match-time.ts';
import { Wearing } from '../ui/puppet/costume.ts';
import { Calls } from './Calls.tsx';
import { Log } from './Log.tsx';
import { Phones } from './Phones.tsx';
import type { SetupProps } from './SetupBar.tsx';
import { Stage } from './Stage.tsx';
import { Transport } from './Transport.tsx';
import { current, rebuild } from './timeline.ts';
import { useMatch } from './useMatch.ts';

/** One match: its stage, controls and log, beside its phones. */
export function MatchPanels({ setup, onChange }: SetupProps): ReactNode {
  const { screens } = use(loadScreens(setup.game));
  const controls = useMatch(setup);
  const { timeline, isRunning, now, send, show } = controls;
  const position = current(timeline);
  const { match } = position;

  const names = botNames([]);
  const cast = castOf(
    setup.lineup.map((level, seat) => ({
      name: names[seat] ?? `Seat ${seat}`,
      look: seat,
      isBot: level !== null,
    })),
  );
  const drawn = { position, screens, cast };
  // While the clock is stopped, each scene is shown as it ends.
  const endsAt = countdownOf(match)?.endsAt ?? null;
  const beat = isRunning ? { since: match.state.since, endsAt } : null;

  return (
    <MatchTime value={now}>
      <CurrentBeat value={beat}>
        <Wearing value={screens.costume}>
          <div className="workbench-side">
            <Stage {...drawn} />
            <Calls {...drawn} send={send} />
            <Transport setup={setup} controls={controls} />
            <Log timeline={timeline} cast={cast} onShow={show} />
          </div>
          <Phones
            {...drawn}
            setup={setup}
            send={send}
            onLineup={(lineup) => {
              onChange({ lineup });
              show(rebuild(timeline, { ...setup, lineup }));
            }}
          />
        </Wearing>
      </CurrentBeat>
    </MatchTime>
  );
}
