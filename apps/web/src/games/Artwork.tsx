import type { GameId } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Sunset } from '../ui/Sunset.tsx';
import { manifests } from './index.ts';
import './poster.css';

/** The picture on a game's poster. A game without one gets a sunset. */
export function Artwork({ game }: { readonly game: GameId }): ReactNode {
  const { Poster } = manifests[game];
  if (Poster) return <Poster />;
  return (
    <span className="plain-artwork">
      <Sunset />
    </span>
  );
}
