import { at } from '@standoff/rules';
import type { Cowboys } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { NameTag } from '../../ui/NameTag.tsx';
import type { StageProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';
import { Drops } from './parts/Ghosts.tsx';
import { Shots } from './parts/Shots.tsx';
import { Steps } from './parts/Steps.tsx';
import { Trick } from './parts/Trick.tsx';
import { cardInPlay } from './queries.ts';
import './stage.css';

/** The ring, and beside it whatever explains the moment, so that no card hides an aim. */
export function Stage({ view, cast }: StageProps<Cowboys>): ReactNode {
  const { phase } = view;
  const played = cardInPlay(phase);
  return (
    <div className="cowboys-stage">
      <div>
        <Board view={view} cast={cast} />
        <div className="cowboys-side">
          {phase.name === 'volley' ? (
            <Shots view={view} cast={cast} volley={phase} />
          ) : phase.name === 'spook' ? (
            <Drops view={view} cast={cast} drops={phase.drops} />
          ) : played ? (
            <div key={played.seat} className="cowboys-turned">
              <NameTag {...at(cast.people, played.seat)} />
              <Trick card={played.card} shape="tall" />
              <Trick card={played.card} shape="wide" />
            </div>
          ) : (
            <Steps phase={phase} />
          )}
        </div>
      </div>
    </div>
  );
}
