import type { ReactNode } from 'react';
import { useFocusKeeper } from './useFocusKeeper.ts';
import './screen.css';

interface Props {
  /** A `stage` scales with its box, to be read from three metres; a `phone` keeps the user's text size. */
  readonly kind: 'stage' | 'phone';
  /** The game whose colours and type it wears. */
  readonly mood?: string | undefined;
  readonly children: ReactNode;
}

/** A box that fills the window, and scrolls only when zoomed far in. Everything inside is sized in em. */
export function Screen({ kind, mood, children }: Props): ReactNode {
  const main = useFocusKeeper();
  return (
    <div className="screen" data-mood={mood}>
      <main ref={kind === 'phone' ? main : null} className="screen-body" data-kind={kind}>
        {children}
      </main>
    </div>
  );
}
