import type { ReactNode } from 'react';
import { gameIds, seatRange } from '../../games/facts.ts';
import { Poster } from '../../games/Poster.tsx';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { hrefOf } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { isPhone } from '../../ui/is-phone.ts';
import { useRemoteControl } from '../../ui/keys/useRemoteControl.ts';
import { LanguagePicker } from '../../ui/LanguagePicker.tsx';
import { Rivals } from '../../ui/Rivals.tsx';
import { Sunset } from '../../ui/Sunset.tsx';
import { Toast } from '../../ui/Toast.tsx';
import { CodeForm } from './CodeForm.tsx';
import { OwnTables } from './OwnTables.tsx';
import { useHosting } from './useHosting.ts';
import './home.css';

export default function HomePage(): ReactNode {
  const { host, error } = useHosting();
  useRemoteControl();
  return (
    <main className="home">
      <header className="home-hero">
        <Sunset />
        <h1>{t('brand')}</h1>
        <p>{t('home.tagline')}</p>
        <div className="home-rivals">
          <Rivals />
        </div>
      </header>
      <LanguagePicker />
      <div className="home-doors">
        <OwnTables />
        <CodeForm />
        <div className="home-door">
          <Button tone="danger" onClick={() => void host()}>
            {t('home.host')}
          </Button>
          <p className="muted">{t(isPhone() ? 'home.hostOnPhone' : 'home.hostHint')}</p>
        </div>
        <div className="home-door">
          <a className="button" href={hrefOf({ page: 'try', game: 'duel' })}>
            {t('solo.duel')}
          </a>
          <p className="muted">{t('solo.duelHint')}</p>
        </div>
      </div>
      <h2>
        <span className="eyebrow">{t('solo.anyGame')}</span>
      </h2>
      <ul className="home-games">
        {gameIds.map((game) => (
          <li key={game}>
            <a className="home-try" href={hrefOf({ page: 'try', game })}>
              <Poster game={game} seats={seatRange(game)} />
            </a>
            <a
              className="home-rules"
              href={hrefOf({ page: 'rules', game })}
              aria-label={t('rules.title', { game: gameWord(game, 'name') })}
            >
              {t('menu.rules')}
            </a>
          </li>
        ))}
      </ul>
      <a className="home-replay" href={hrefOf({ page: 'replay' })}>
        {t('home.replay')}
      </a>
      <Toast text={error} />
    </main>
  );
}
