import type { Jiangju } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import type { StageProps } from '../screens.ts';
import { Board } from './parts/Board.tsx';
import { isScoring, Ledger } from './parts/Ledger.tsx';
import { isStory, Story } from './parts/Story.tsx';
import './stage.css';

/** The ring, and beside it whatever there is to read: a story, or the scoring. */
export function Stage({ view, cast }: StageProps<Jiangju>): ReactNode {
  return (
    <div className="jiangju-stage">
      <div className="jiangju-stage-ring">
        <Board view={view} cast={cast} />
      </div>
      {isStory(view.phase) && <Story view={view} cast={cast} />}
      {isScoring(view.phase) && <Ledger view={view} cast={cast} lines={view.phase.lines} />}
    </div>
  );
}
