import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { useFaceUp } from '../../ui/Secret.tsx';
import { t } from './t.ts';

interface Props {
  readonly hand: readonly number[];
}

/** A hand can hold the same number twice, so its cards are told apart by place. */
export function places(hand: readonly number[]): { card: number; place: number }[] {
  return hand.map((card, place) => ({ card, place }));
}

/** One thumb cannot both hold and choose, so here a tap turns the hand up until a card is played. */
export function Hand({ hand, onPlay }: Props & { onPlay(card: number): void }): ReactNode {
  const [faceUp] = useFaceUp();
  const [looking, setLooking] = useState(faceUp);
  const [chosen, setChosen] = useState<number | null>(null);
  const chosenCard = chosen === null ? undefined : hand[chosen];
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
              onClick={() => setChosen(place)}
            >
              <Card>{card}</Card>
            </button>
          ) : (
            <Card key={place} />
          ),
        )}
      </div>
      {looking ? (
        <Button
          tone="main"
          barred={chosenCard === undefined}
          onClick={() => chosenCard && onPlay(chosenCard)}
        >
          {t('actions.play')}
        </Button>
      ) : (
        <Button tone="main" shortcut="S" onClick={() => setLooking(true)}>
          {t('actions.look')}
        </Button>
      )}
    </>
  );
}
