import type { GameId } from '@standoff/rules';
import type { ReactNode } from 'react';
import { faces } from '../../games/index.ts';
import { Poster } from '../../games/Poster.tsx';
import { seatRange } from '../../games/words.ts';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Gunslinger } from '../../ui/Gunslinger.tsx';
import { Sunset } from '../../ui/Sunset.tsx';
import { Toast } from '../../ui/Toast.tsx';
import { CodeForm } from './CodeForm.tsx';
import { useHosting } from './useHosting.ts';
import './home.css';

export default function HomePage(): ReactNode {
  const { host, error } = useHosting();
  return (
    <main className="home">
      <header className="home-hero">
        <Sunset />
        <h1>{t('brand')}</h1>
        <p>{t('home.tagline')}</p>
        <div className="home-rivals">
          <Gunslinger pose="aim" scarf="var(--red)" />
          <Gunslinger pose="aim" scarf="var(--paper)" facing="left" />
        </div>
      </header>
      <div className="home-doors">
        <CodeForm />
        <div className="home-host">
          <Button tone="danger" onClick={() => void host()}>
            {t('home.host')}
          </Button>
          <p className="muted">{t('home.hostHint')}</p>
        </div>
      </div>
      <ul className="home-games" aria-label={t('home.games')}>
        {(Object.keys(faces) as GameId[]).map((game) => (
          <li key={game}>
            <a href={hrefOf({ page: 'rules', game })}>
              <Poster game={game} seats={seatRange(game)} />
            </a>
          </li>
        ))}
      </ul>
      <Toast text={error} />
    </main>
  );
}
