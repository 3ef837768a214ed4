import type { Ghost, Seat } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { CloseUp, Panel } from '../director/scene.ts';
import { CrowdWisp } from './CrowdWisp.tsx';
import './haunts.css';

interface Spook {
  readonly ghosts: readonly Ghost[];
  readonly seat: Seat;
  /** What it cost them, as a picture. */
  readonly reason: ReactNode;
  readonly word: string;
}

/** Ghosts and their victim. The crowd has no puppet to fill a panel, so it looms in one. */
export function spookCloseUp({ ghosts, seat, reason, word }: Spook): CloseUp {
  const seats = ghosts.filter((ghost) => ghost !== 'crowd');
  const crowd = ghosts.includes('crowd') && <CrowdWisp className="haunt-close-up" />;
  const victim: Panel = { seats: [seat], pose: 'handsUp', mood: 'shocked', reason };
  if (seats.length === 0) {
    const both = (
      <>
        {crowd}
        {reason}
      </>
    );
    return { shooter: { ...victim, guns: [], reason: both }, word, bullet: null };
  }
  const shooter: Panel = { seats, pose: 'ghost', mood: 'gleeful', guns: [], reason: crowd };
  return { shooter, target: victim, word, bullet: null };
}
