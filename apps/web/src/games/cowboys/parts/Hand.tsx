import type { CardId } from '@standoff/rules/cowboys';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { useShortcut } from '../../../ui/keys/shortcuts.ts';
import { Secret, useFaceUp } from '../../../ui/Secret.tsx';
import { t } from '../t.ts';
import { Trick } from './Trick.tsx';

const LOOK_KEY = 'S';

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

interface ChoosingProps extends Props {
  /** Shares the strip above the cards with the button that hides them. */
  readonly children: ReactNode;
  onPlay(card: CardId): void;
}

/** One thumb cannot both hold and choose, so here one tap turns the hand up and another hides it. */
export function Hand({ hand, onPlay, children }: ChoosingProps): ReactNode {
  const [faceUp] = useFaceUp();
  const [looking, setLooking] = useState(false);
  const shortcut = useShortcut(LOOK_KEY);
  return (
    <>
      <div className="cowboys-strip">
        {children}
        {looking && !faceUp && (
          <Button className="cowboys-hide" shortcut={LOOK_KEY} onClick={() => setLooking(false)}>
            {t('actions.hide')}
          </Button>
        )}
      </div>
      <div className="cowboys-cards">
        {looking || faceUp ? (
          <OpenHand hand={hand} onPlay={onPlay} takesFocus={looking} />
        ) : (
          <button
            type="button"
            className="cowboys-look"
            {...shortcut}
            onClick={() => setLooking(true)}
          >
            <span>
              {places(hand).map(({ place }) => (
                <Card key={place} />
              ))}
            </span>
            {t('actions.look')}
          </button>
        )}
      </div>
    </>
  );
}

interface OpenProps extends Omit<ChoosingProps, 'children'> {
  readonly takesFocus: boolean;
}

function OpenHand({ hand, onPlay, takesFocus }: OpenProps): ReactNode {
  const [chosen, setChosen] = useState<number | null>(null);
  return (
    <fieldset className="cowboys-hand" aria-label={t('secrets.hand')}>
      {places(hand).map(({ card, place }) => (
        <button
          key={place}
          type="button"
          // biome-ignore lint/a11y/noAutofocus: the button that had the focus has just made way for these
          autoFocus={takesFocus && place === 0}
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
