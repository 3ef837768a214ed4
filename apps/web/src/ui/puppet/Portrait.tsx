import type { ReactNode } from 'react';
import type { AnimalName } from './animals.tsx';
import { colourOf } from './coats.ts';
import type { Mood } from './Expression.tsx';
import { Head, useAnimal } from './Head.tsx';
import { inked } from './ink.tsx';

interface Props {
  readonly look: number;
  readonly mood?: Mood | undefined;
  readonly gaze?: number | null;
  /** In place of this look's own. */
  readonly animal?: AnimalName | undefined;
}

/** A player's face, on a disc of their colour. */
export function Portrait({ look, mood = 'calm', gaze = null, animal }: Props): ReactNode {
  const own = useAnimal(look);
  return (
    <svg className="portrait" viewBox="-62 -62 124 124" aria-hidden="true">
      <circle className="portrait-disc" r="62" fill={colourOf(look)} />
      <g {...inked} transform="translate(0 5) scale(.92)">
        <Head animal={animal ?? own} mood={mood} gaze={gaze} />
      </g>
    </svg>
  );
}
