import type { Frame, Seat, Typed } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { GameScreens } from '../../games/screens.ts';
import type { Cast } from '../../ui/cast.ts';
import { Replaying } from '../../ui/replaying.ts';
import { observationOf } from './reading.ts';

interface Props {
  readonly screens: GameScreens;
  readonly frame: Pick<Frame, 'match'>;
  readonly seat: Seat;
  readonly cast: Cast;
}

/** One seat's phone as it was, with its secrets face up and its buttons dead. */
export function SeatPhone(props: Props): ReactNode {
  return (
    <div className="replay-phone" inert>
      <div className="screen-body" data-kind="phone">
        <FaceUpPhone {...props} act={() => undefined} />
      </div>
    </div>
  );
}

interface FaceUpProps extends Props {
  act(action: Typed): void;
}

/** A game's phone screen for one seat, with its secrets face up and no keyboard shortcuts. */
export function FaceUpPhone({ screens, frame, seat, cast, act }: FaceUpProps): ReactNode {
  const { view, mine } = observationOf(frame, seat);
  return (
    <Replaying value>
      <screens.Phone
        view={view}
        cast={cast}
        seat={seat}
        mine={mine}
        choices={frame.match.game.choices(view, mine, seat)}
        pending={null}
        act={act}
      />
    </Replaying>
  );
}
