import type { ReactNode } from 'react';
import { gameWord } from '../../games/text.ts';
import './stage.css';

const LONG_HEADLINE = 95;

interface Props {
  readonly game: string;
  /** Null once the match is over. */
  readonly progress: string | null;
  readonly clock: ReactNode;
  readonly headline: string;
  /** Goes in the corner. */
  readonly children?: ReactNode;
}

export function StageHeader({ game, progress, clock, headline, children }: Props): ReactNode {
  return (
    <header className="stage-header">
      <div className="stage-title">
        <h1>{gameWord(game, 'name')}</h1>
        {progress !== null && <p className="eyebrow">{progress}</p>}
      </div>
      <div className="stage-news">
        {clock}
        <p role="status" data-long={headline.length > LONG_HEADLINE}>
          {headline}
        </p>
      </div>
      {children}
    </header>
  );
}
