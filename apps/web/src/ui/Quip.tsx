import type { ReactNode } from 'react';
import './quip.css';

/** The narrator's line. Its row stays when it is empty, and screen readers hear it in the commentary. */
export function Quip({ children }: { readonly children: string | null }): ReactNode {
  return (
    <div className="quip" aria-hidden="true">
      {children && <p key={children}>{children}</p>}
    </div>
  );
}
