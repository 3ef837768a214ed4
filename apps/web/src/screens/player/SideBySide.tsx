import type { MatchView } from '@standoff/protocol';
import { type ReactNode, useSyncExternalStore } from 'react';
import { AsSpectator } from '../../connection/TableProvider.tsx';
import { StageMatch } from '../narrator/StageMatch.tsx';
import './side-by-side.css';

const wideScreen = matchMedia('(min-width: 64rem) and (min-aspect-ratio: 7/5)');

function subscribe(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

export function useIsWide(): boolean {
  return useSyncExternalStore(subscribe, () => wideScreen.matches);
}

interface Props {
  readonly match: MatchView;
  readonly isSplit: boolean;
  /** The phone. */
  readonly children: ReactNode;
}

/** Puts the stage beside the phone. */
export function SideBySide({ match, isSplit, children }: Props): ReactNode {
  return (
    <div className={isSplit ? 'side-by-side' : undefined}>
      {isSplit && (
        // The phone says all of this too, so a screen reader is spared the echo.
        <div className="side-stage" inert aria-hidden="true">
          <AsSpectator>
            <StageMatch match={match} />
          </AsSpectator>
        </div>
      )}
      {children}
    </div>
  );
}
