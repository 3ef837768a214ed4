import type { ReactNode } from 'react';
import type { Cast } from '../cast.ts';
import { CloseUpPanels } from './CloseUpPanels.tsx';
import { Eyes } from './Eyes.tsx';
import type { Scene } from './scene.ts';
import { useShot, YetToFall } from './useShot.ts';
import './director.css';

interface Props {
  readonly scene: Scene;
  readonly cast: Cast;
  /** The set, with its cast on it. */
  readonly children: ReactNode;
}

/** Plays a scene's shots over a set. Every game is shown by it. */
export function Director({ scene, cast, children }: Props): ReactNode {
  const shot = useShot(scene);
  const isBeforeFall = shot.kind === 'bang' || (shot.kind === 'closeUp' && !shot.isInset);
  return (
    <div className="director" data-shot={shot.kind}>
      <div className="director-camera">
        <YetToFall value={isBeforeFall ? (scene.struck ?? []) : []}>{children}</YetToFall>
      </div>
      {shot.kind === 'bang' && <span className="director-flash" />}
      {shot.kind === 'breath' && <Eyes seats={shot.eyes} cast={cast} />}
      {shot.kind === 'closeUp' && <CloseUpPanels closeUp={shot} cast={cast} />}
    </div>
  );
}
