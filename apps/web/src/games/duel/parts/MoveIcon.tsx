import type { Move } from '@standoff/rules/duel';
import type { ReactNode } from 'react';
import { useTheme } from '../../../theme/theme.ts';

const shapes: Record<Move, string> = {
  charge: 'M12 1c3 2 4.5 5 4.5 9h-9c0-4 1.5-7 4.5-9zM7.5 11.5h9V20h-9zM6 21h12v2H6z',
  guard: 'M12 1l10 3v8c0 6-5 9.5-10 11C7 21.5 2 18 2 12V4zm0 3.5v15c3.5-1.4 7-3.5 7-7.5V6.5z',
  blast:
    'M12 0l2.5 7L21 3l-3 7 6 2.5-6.5 2L20 21l-6-3-2.5 6-2-6.5L3 20l3.5-6L0 11.5 6.5 9.5 4 3l5.5 3.5z',
  overcharge: 'M9 0L0 14h5l-2 10 10-15H8zM19 0l-5 8.5L10.5 14H15l-2 10L24 9h-6z',
};

const DROP = 'M12 1c3 6 8 9.5 8 14a8 8 0 0 1-16 0c0-4.5 5-8 8-14z';

/** In a box of 24 units. */
export function MoveShape({ move }: { readonly move: Move }): ReactNode {
  const isDrop = useTheme() === 'water' && move === 'charge';
  return <path d={isDrop ? DROP : shapes[move]} fillRule="evenodd" />;
}

export function MoveIcon({ move }: { readonly move: Move }): ReactNode {
  return (
    <svg className="move-icon" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <MoveShape move={move} />
    </svg>
  );
}
