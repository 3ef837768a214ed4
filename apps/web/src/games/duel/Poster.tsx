import type { ReactNode } from 'react';
import { Rivals } from '../../ui/Rivals.tsx';
import { Sunset } from '../../ui/Sunset.tsx';

export function Poster(): ReactNode {
  return (
    <span className="duel-poster">
      <Sunset />
      <Rivals />
    </span>
  );
}
