import { cardIds, cards, fullDeck } from '@standoff/rules/cowboys';
import { type ReactNode, useId } from 'react';
import { t } from '../t.ts';
import { Trick } from './Trick.tsx';

/** Every kind of card, for the rules sheet. */
export function CardList(): ReactNode {
  const titleId = useId();
  return (
    <div data-mood="cowboys">
      <p id={titleId} className="cowboys-card-list-title display">
        {t('cardList', { count: fullDeck.length })}
      </p>
      <ul className="cowboys-card-list" aria-labelledby={titleId}>
        {cardIds.map((card) => (
          <li key={card}>
            <Trick card={card} shape="wide" />{' '}
            <small className="muted">{t('deck', { count: cards[card].copies })}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
