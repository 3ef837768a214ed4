import type { MatchView } from '@standoff/protocol';
import { type ReactNode, useSyncExternalStore } from 'react';
import { AsSpectator } from '../../connection/TableProvider.tsx';
import { StageMatch } from '../narrator/StageMatch.tsx';
import './side-by-side.css';

const wideScreen = matchMedia('(width >= 64rem) and (aspect-ratio >= 1.4)');

function subscribe(listener: () => void): () => void {
  wideScreen.addEventListener('change', listener);
  return () => wideScreen.removeEventListener('change', listener);
}

interface Props {
  readonly match: MatchView;
  readonly alone: boolean;
  /** The phone. */
  readonly children: ReactNode;
}

/** Someone alone at a wide screen gets the stage beside their phone. */
export function SideBySide({ match, alone, children }: Props): ReactNode {
  const isSplit = useSyncExternalStore(subscribe, () => wideScreen.matches) && alone;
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
