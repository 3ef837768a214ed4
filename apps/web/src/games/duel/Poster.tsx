import type { ReactNode } from 'react';
import { Gunslinger } from '../../ui/Gunslinger.tsx';
import { Sunset } from '../../ui/Sunset.tsx';

export function Poster(): ReactNode {
  return (
    <span className="duel-poster">
      <Sunset />
      <Gunslinger pose="aim" scarf="var(--paper)" />
      <Gunslinger pose="wait" scarf="var(--gold)" facing="left" />
    </span>
  );
}
