import type { ReactNode } from 'react';
import type { Cast } from '../ui/cast.ts';
import { Director } from '../ui/director/Director.tsx';
import { Wearing } from '../ui/puppet/costume.ts';
import type { GameScreens } from './screens.ts';

interface Props {
  readonly screens: GameScreens;
  readonly view: object;
  readonly cast: Cast;
}

/** A game's stage, in costume and directed. It is given a public view, and nothing else. */
export function Show({ screens, view, cast }: Props): ReactNode {
  return (
    <Wearing value={screens.costume}>
      <Director scene={screens.sceneOf(view)} cast={cast}>
        <screens.Stage view={view} cast={cast} />
      </Director>
    </Wearing>
  );
}
