import type { CardId } from '@standoff/rules/cowboys';
import { type ReactNode, useState } from 'react';
import { Card } from '../../ui/Card.tsx';
import { useShortcut } from '../../ui/keys/shortcuts.ts';
import { Secret, useFaceUp } from '../../ui/Secret.tsx';
import { Trick } from './Trick.tsx';
import { t } from './t.ts';

interface Props {
  readonly hand: readonly CardId[];
}

/** A hand can hold the same card twice, so its cards are told apart by place. */
function places(hand: readonly CardId[]): { card: CardId; place: number }[] {
  return hand.map((card, place) => ({ card, place }));
}

export function HeldHand({ hand }: Props): ReactNode {
  return (
    <Secret label={t('secrets.hand')}>
      <span className="cowboys-hand">
        {places(hand).map(({ card, place }) => (
          <Trick key={place} card={card} shape="row" />
        ))}
      </span>
    </Secret>
  );
}

/** One thumb cannot both hold and choose, so here a tap turns the hand up until a card is played. */
export function Hand({ hand, onPlay }: Props & { onPlay(card: CardId): void }): ReactNode {
  const [faceUp] = useFaceUp();
  const [looking, setLooking] = useState(false);
  const [chosen, setChosen] = useState<number | null>(null);
  const shortcut = useShortcut('S');
  if (!looking && !faceUp) {
    return (
      <button type="button" className="cowboys-look" {...shortcut} onClick={() => setLooking(true)}>
        <span>
          {places(hand).map(({ place }) => (
            <Card key={place} />
          ))}
        </span>
        {t('actions.look')}
      </button>
    );
  }
  return (
    <fieldset className="cowboys-hand" aria-label={t('secrets.hand')}>
      {places(hand).map(({ card, place }) => (
        <button
          key={place}
          type="button"
          // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just made way for these
          autoFocus={looking && place === 0}
          aria-pressed={place === chosen}
          onClick={() => (place === chosen ? onPlay(card) : setChosen(place))}
        >
          <Trick
            card={card}
            shape="row"
            notice={place === chosen ? t('actions.again') : undefined}
          />
        </button>
      ))}
    </fieldset>
  );
}
