import { countdownOf, type Match } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { GameScreens } from '../games/screens.ts';
import { viewOf } from '../screens/replay/reading.ts';
import { Countdown } from '../ui/Countdown.tsx';
import type { Cast } from '../ui/cast.ts';
import { Screen } from '../ui/Screen.tsx';
import { deviceSizes } from './layout.ts';
import type { Position } from './position.ts';
import '../screens/match/match.css';

/** All that it takes to draw a position. */
export interface Drawn {
  readonly position: Position;
  readonly screens: GameScreens;
  readonly cast: Cast;
}

interface Props extends Omit<Drawn, 'cast'> {
  readonly kind: keyof typeof deviceSizes;
  /** How wide it is drawn. */
  readonly width: number;
  readonly children: ReactNode;
}

/** A screen that is laid out at a real device's size, and then scaled. */
export function Device({ kind, width, position, screens, children }: Props): ReactNode {
  const size = deviceSizes[kind];
  const scale = width / size.width;
  return (
    <div className="workbench-device" style={{ width, height: size.height * scale }}>
      <div style={{ ...size, scale }}>
        <Screen kind={kind} mood={position.match.game.id}>
          <screens.Backdrop view={viewOf(position)} />
          {children}
        </Screen>
      </div>
    </div>
  );
}

/** The time left, where players would be shown it. */
export function TimeLeft({ match }: { readonly match: Match }): ReactNode {
  const countdown = countdownOf(match);
  if (!countdown?.endsAt || countdown.kind === 'beat') return null;
  return <Countdown endsAt={countdown.endsAt} />;
}
