import type { ReactNode } from 'react';
import { useSize } from '../../ui/useSize.ts';
import './shrunk.css';

interface Props {
  /** Its styles size the box, and give `--least-height`. */
  readonly className: string;
  readonly inert?: boolean;
  readonly children: ReactNode;
}

/** The timeline leaves a screen less room than it has in play. It is shrunk, rather than crowded. */
export function Shrunk({ className, inert, children }: Props): ReactNode {
  const [box, room] = useSize();
  const [content, needed] = useSize();
  const scale = needed.height > room.height && room.height > 0 ? room.height / needed.height : 1;
  return (
    <div ref={box} className={`shrunk ${className}`} inert={inert}>
      <div ref={content} style={scale < 1 ? { width: `${100 / scale}%`, scale: `${scale}` } : {}}>
        {children}
      </div>
    </div>
  );
}
