import type { ReactNode } from 'react';
import { quipOf } from '../games/quip.ts';
import { Show } from '../games/Show.tsx';
import { StageHeader } from '../screens/narrator/StageHeader.tsx';
import { viewOf } from '../screens/replay/reading.ts';
import { Quip } from '../ui/Quip.tsx';
import { useSize } from '../ui/useSize.ts';
import { Device, type Drawn, TimeLeft } from './Device.tsx';
import { Ending } from './Ending.tsx';

export function Stage(drawn: Drawn): ReactNode {
  const { position, screens, cast } = drawn;
  const { game, state } = position.match;
  const [box, { width }] = useSize();
  const view = viewOf(position);
  const winners = game.outcome(state)?.winners;
  return (
    <section ref={box} aria-label="Stage">
      <Device {...drawn} kind="stage" width={width}>
        <StageHeader
          game={game.id}
          progress={winners ? null : screens.progress(view)}
          clock={<TimeLeft match={position.match} />}
          headline={winners ? '' : screens.headline(view, cast)}
        />
        <div className="match-arena">
          {winners ? (
            <Ending {...drawn} winners={winners} />
          ) : (
            <Show screens={screens} view={view} cast={cast} />
          )}
        </div>
        {!winners && <Quip>{quipOf(position.story.remark, { game, cast, earlier: 0 })}</Quip>}
      </Device>
    </section>
  );
}
