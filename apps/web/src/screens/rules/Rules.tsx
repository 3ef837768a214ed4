import { isGameId } from '@standoff/rules';
import { type ReactNode, Suspense } from 'react';
import { faces } from '../../games/index.ts';
import { gameRules, gameWord } from '../../games/words.ts';
import './rules.css';

export function Rules({ game }: { readonly game: string }): ReactNode {
  const Appendix = isGameId(game) ? faces[game].Appendix : undefined;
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
      <Suspense>{Appendix && <Appendix />}</Suspense>
      <p className="muted">{gameWord(game, 'credit')}</p>
    </div>
  );
}
