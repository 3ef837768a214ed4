import type { CSSProperties, ReactNode } from 'react';
import { Bubble } from '../Bubble.tsx';
import type { Point, Size } from './geometry.ts';

interface Props {
  readonly place: Point;
  readonly ring: Size;
  readonly children: string;
}

/** A bubble at a seat. It opens towards the middle of the table, and slides to stay within the ring. */
export function Speech({ place, ring, children }: Props): ReactNode {
  const style = {
    left: place.x,
    top: place.y,
    '--room-left': `${place.x}px`,
    '--room-right': `${ring.width - place.x}px`,
  } as CSSProperties;
  return (
    <div className="speech" data-opens={place.y < ring.height * 0.4 ? 'down' : 'up'} style={style}>
      <Bubble key={children}>{children}</Bubble>
    </div>
  );
}
