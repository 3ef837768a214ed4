import type { ReactNode } from 'react';
import './bubble.css';

/**
 * What somebody says: a user's text, in any script, cut short at three lines. It is only a picture,
 * since talk is announced by its log. Its parent places it, and `--bubble-width` limits it.
 */
export function Bubble({ children }: { readonly children: string }): ReactNode {
  return (
    <span className="bubble" aria-hidden="true">
      <bdi>{children}</bdi>
    </span>
  );
}
