import type { ReactNode } from 'react';
import { gameRules, gameWord } from '../../games/words.ts';
import './rules.css';

export function Rules({ game }: { readonly game: string }): ReactNode {
  return (
    <div className="rules">
      <p className="rules-goal">{gameWord(game, 'goal')}</p>
      <dl>
        {gameRules(game).map(({ title, text }) => (
          <div key={title}>
            <dt className="display">{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p className="muted">{gameWord(game, 'credit')}</p>
    </div>
  );
}
