import type { ReactNode } from 'react';
import './card.css';

/** A playing card, face down when it has no children. It is `--card-width` wide. */
export function Card({ children }: { readonly children?: ReactNode }): ReactNode {
  const faceUp = children !== undefined && children !== null;
  return (
    <span key={`${faceUp}`} className="card" data-face={faceUp ? 'up' : 'down'}>
      {faceUp && <span>{children}</span>}
    </span>
  );
}
