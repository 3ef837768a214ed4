import type { Frame, Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { GameScreens } from '../../games/screens.ts';
import type { Cast } from '../../ui/cast.ts';
import { Replaying } from '../../ui/replaying.ts';
import { observationOf } from './reading.ts';

interface Props {
  readonly screens: GameScreens;
  readonly frame: Frame;
  readonly seat: Seat;
  readonly cast: Cast;
}

/** One seat's phone as it was, with its secrets face up and its buttons dead. */
export function SeatPhone({ screens, frame, seat, cast }: Props): ReactNode {
  const { view, mine } = observationOf(frame, seat);
  return (
    <div className="replay-phone" inert>
      <div className="screen-body" data-kind="phone">
        <Replaying value>
          <screens.Phone
            view={view}
            cast={cast}
            seat={seat}
            mine={mine}
            choices={frame.match.game.choices(view, mine, seat)}
            pending={null}
            act={() => undefined}
          />
        </Replaying>
      </div>
    </div>
  );
}
