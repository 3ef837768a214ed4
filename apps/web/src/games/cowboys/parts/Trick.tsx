import { type CardId, cards } from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import { t } from '../t.ts';
import { cardName } from './explain.ts';
import { INK } from './palette.ts';
import { pictures } from './pictures.tsx';
import './trick.css';

interface Props {
  readonly card: CardId;
}

export function Picture({ card }: Props): ReactNode {
  return (
    <span className="cowboys-picture" data-colour={cards[card].colour}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <g fill="none" stroke={INK} strokeWidth="4" strokeLinecap="round" strokeLinejoin="round">
          {pictures[card]}
        </g>
      </svg>
    </span>
  );
}

interface TrickProps extends Props {
  /** A `row` fits a hand, a `wide` one has a phone to itself, and a `tall` one is for the stage. */
  readonly shape: 'row' | 'wide' | 'tall';
  /** Takes the place of the card's colour. */
  readonly notice?: string | undefined;
}

/** A card's whole face: its picture, its name, its colour in words, and what it does. */
export function Trick({ card, shape, notice }: TrickProps): ReactNode {
  const { colour } = cards[card];
  return (
    <span className="cowboys-trick" data-shape={shape} data-colour={colour}>
      <Picture card={card} />
      <span className="cowboys-trick-name display">{cardName(card)}</span>{' '}
      <span className="cowboys-trick-colour" data-notice={notice !== undefined}>
        {notice ?? t(`colours.${colour}`)}
      </span>{' '}
      <span className="cowboys-trick-text">{t(`cards.${card}.text`)}</span>
    </span>
  );
}
