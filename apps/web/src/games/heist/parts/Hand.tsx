import type { Heist } from '@standoff/rules/heist';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { useFaceUp } from '../../../ui/Secret.tsx';
import type { PhoneProps } from '../../screens.ts';
import { t } from '../t.ts';

/** A hand can hold the same number twice, so its cards are told apart by place. */
export function places(hand: readonly number[]): { card: number; place: number }[] {
  return hand.map((card, place) => ({ card, place }));
}

/** One thumb cannot both hold and choose, so here one tap turns the hand up and another hides it. */
export function Hand({ mine: { hand, tentative }, act }: PhoneProps<Heist>): ReactNode {
  const [faceUp] = useFaceUp();
  const [looking, setLooking] = useState(faceUp);
  const [chosen, setChosen] = useState(tentative === null ? null : hand.indexOf(tentative));
  const chosenCard = chosen === null ? undefined : hand[chosen];

  function choose(card: number, place: number): void {
    setChosen(place);
    act({ type: 'play', card, tentative: true });
  }

  return (
    <>
      <div className="heist-hand">
        {places(hand).map(({ card, place }) =>
          looking ? (
            <button
              key={place}
              type="button"
              // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just made way for these
              autoFocus={!faceUp && place === 0}
              aria-label={t('actions.card', { card })}
              aria-pressed={place === chosen}
              onClick={() => choose(card, place)}
            >
              <Card>{card}</Card>
            </button>
          ) : (
            <Card key={place} />
          ),
        )}
      </div>
      {looking ? (
        <div className="button-row">
          {!faceUp && (
            <Button shortcut="S" onClick={() => setLooking(false)}>
              {t('actions.hide')}
            </Button>
          )}
          <Button
            tone="main"
            barred={chosenCard === undefined}
            onClick={() => chosenCard && act({ type: 'play', card: chosenCard })}
          >
            {t('actions.play')}
          </Button>
        </div>
      ) : (
        <Button tone="main" shortcut="S" onClick={() => setLooking(true)}>
          {t('actions.look')}
        </Button>
      )}
    </>
  );
}
