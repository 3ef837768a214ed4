import type { Heist } from '@standoff/rules/heist';
import type { ReactNode } from 'react';
import { Card } from '../../../ui/Card.tsx';
import { Secret } from '../../../ui/Secret.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';
import { places } from './Hand.tsx';

/** This round's card and the rest of the hand, whichever of them the player has, as one secret. */
export function MyCards({ view, mine }: PhoneProps<Heist>): ReactNode {
  const hand = places(mine.hand).map(({ card, place }) => <Card key={place}>{card}</Card>);
  if (mine.card === null || view.phase.name === 'payout') {
    return hand.length > 0 && <Secret label={t('yourHand')}>{hand}</Secret>;
  }
  const card = <Card>{mine.card}</Card>;
  if (hand.length === 0) {
    return (
      <Secret label={t('yourCard')} note={t('cardRange', { highest: view.highestCard })}>
        {card}
      </Secret>
    );
  }
  return (
    <Secret label={t('yourCards')}>
      {card}{' '}
      <span className="heist-in-hand">
        <span className="muted">{t('inHand')}</span> <span>{mine.hand.join(' · ')}</span>
      </span>
    </Secret>
  );
}
