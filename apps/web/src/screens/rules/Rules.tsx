import type { GameId } from '@standoff/rules';
import { type ReactNode, Suspense, use } from 'react';
import { gameIdOf } from '../../games/facts.ts';
import { manifests } from '../../games/index.ts';
import { loadScreens } from '../../games/load.ts';
import { gameRules, gameWord } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import './rules.css';

export function Rules({ game }: { readonly game: string }): ReactNode {
  return (
    <Suspense fallback={<p className="muted">{t('status.loading')}</p>}>
      <Text game={gameIdOf({ game })} />
    </Suspense>
  );
}

function Text({ game }: { readonly game: GameId }): ReactNode {
  // A game's words come with its screens.
  use(loadScreens(game));
  const { Appendix } = manifests[game];
  return (
    <div className="rules">
      <p className="rules-goal">{gameWord(game, 'goal')}</p>
      <dl>
        {[game, 'tiebreak'].flatMap(gameRules).map(({ title, text }) => (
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
