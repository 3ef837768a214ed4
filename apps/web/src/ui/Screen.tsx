import type { ReactNode } from 'react';
import './screen.css';

interface Props {
  /** A `stage` scales with its box, to be read from three metres; a `phone` keeps the user's text size. */
  readonly kind: 'stage' | 'phone';
  /** The game whose colours and type it wears. */
  readonly mood?: string | undefined;
  readonly children: ReactNode;
}

/** A box that fills the window and is never scrolled. Everything inside is sized in em. */
export function Screen({ kind, mood, children }: Props): ReactNode {
  return (
    <div className="screen" data-mood={mood}>
      <main className="screen-body" data-kind={kind}>
        {children}
      </main>
    </div>
  );
}
