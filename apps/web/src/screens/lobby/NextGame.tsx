import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { Poster } from '../../games/Poster.tsx';
import { t } from '../../locales/lobby.ts';
import { heatsText, nextOffer } from '../vote/offers.ts';

/** In place of the ballot, where the host chooses. */
export function NextGame(): ReactNode {
  const offer = nextOffer(useTable());
  const { game, seats } = offer;
  return (
    <section className="next-game">
      <h2>
        <span className="eyebrow">{t('vote.next')}</span>
      </h2>
      <Poster game={game} seats={seats} notice={heatsText(offer)} />
    </section>
  );
}
