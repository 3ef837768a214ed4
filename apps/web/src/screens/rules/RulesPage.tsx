import type { GameId } from '@standoff/rules';
import { type ReactNode, Suspense, use } from 'react';
import { Artwork } from '../../games/Artwork.tsx';
import { isGameId, seatRange } from '../../games/facts.ts';
import { loadScreens } from '../../games/load.ts';
import { gameWord, seatRangeText } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Interlude } from '../../ui/Interlude.tsx';
import { Toast } from '../../ui/Toast.tsx';
import { useHosting } from '../home/useHosting.ts';
import { Pictures } from '../learn/Picture.tsx';
import { Rules } from './Rules.tsx';

export default function RulesPage({ game }: { readonly game: string }): ReactNode {
  const { host, error } = useHosting();
  if (!isGameId(game)) return <Interlude title={t('rules.unknown')} />;
  const name = gameWord(game, 'name');
  return (
    <main className="rules-page" data-mood={game}>
      <title>{t('rules.title', { game: name })}</title>
      <div className="rules-art">
        <Artwork game={game} />
      </div>
      <h1>{name}</h1>
      <p className="eyebrow">
        {seatRangeText(seatRange(game))} · {gameWord(game, 'length')}
      </p>
      <div className="button-row">
        <Button tone="main" onClick={() => void host(game)}>
          {t('rules.host', { game: name })}
        </Button>
        <a className="button" href={hrefOf({ page: 'try', game })}>
          {t('solo.try')}
        </a>
        <a className="button" href={hrefOf({ page: 'home' })}>
          {t('home.link')}
        </a>
      </div>
      <Suspense>
        <Lesson id={game} />
      </Suspense>
      <Rules game={game} />
      <Toast text={error} />
    </main>
  );
}

function Lesson({ id }: { readonly id: GameId }): ReactNode {
  const loaded = use(loadScreens(id));
  return <Pictures showing={loaded} lesson={loaded.screens.lesson} />;
}
