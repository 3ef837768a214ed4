import { at, type Seat } from '../../../engine/index.ts';
import { livingAfter } from '../queries.ts';
import { type CardId, type Colour, type Cowboy, cardIds } from '../types.ts';
import {
  type Effect,
  flare,
  gain,
  hack,
  misfire,
  pickpocket,
  probe,
  spin,
  swivel,
  wormhole,
} from './effects.ts';

export interface Card {
  readonly copies: number;
  readonly colour: Colour;
  /** Which of the living its owner picks from. */
  readonly picks?: 'anyone' | 'another' | 'faceDown';
  readonly effect?: Effect;
  /** A phase that follows the card's own. */
  readonly sequel?: 'volley' | 'roulette';
}

export const cards: Readonly<Record<CardId, Card>> = {
  deflector: { copies: 7, colour: 'blue', effect: gain('deflector') },
  cloak: { copies: 3, colour: 'blue', effect: gain('cloak', { bullet: false }) },
  mirror: { copies: 3, colour: 'blue', effect: gain('mirror') },
  deadman: { copies: 2, colour: 'blue', effect: gain('deadman') },
  misfire: { copies: 6, colour: 'yellow', picks: 'anyone', effect: misfire },
  pickpocket: { copies: 3, colour: 'yellow', effect: pickpocket },
  flare: { copies: 2, colour: 'yellow', effect: flare },
  hack: { copies: 2, colour: 'yellow', picks: 'faceDown', effect: hack },
  swivel: { copies: 2, colour: 'green', picks: 'another', effect: swivel },
  probe: { copies: 4, colour: 'green', picks: 'another', effect: probe },
  spin: { copies: 3, colour: 'green', effect: spin },
  wormhole: { copies: 3, colour: 'green', picks: 'another', effect: wormhole },
  quickdraw: { copies: 3, colour: 'red', sequel: 'volley' },
  plasma: { copies: 3, colour: 'red', effect: gain('plasma', { bullet: true }) },
  roulette: { copies: 2, colour: 'red', picks: 'anyone', sequel: 'roulette' },
};

export const fullDeck: readonly CardId[] = cardIds.flatMap((id) =>
  Array<CardId>(cards[id].copies).fill(id),
);

/** Whom a card's owner may pick, clockwise from the owner, the owner last. */
export function pickOptions(cowboys: readonly Cowboy[], owner: Seat, card: CardId): Seat[] {
  const living = livingAfter(cowboys, owner);
  switch (cards[card].picks) {
    case 'anyone':
      return living;
    case 'another':
      return living.filter((seat) => seat !== owner);
    case 'faceDown':
      return living.filter((seat) => at(cowboys, seat).played?.face === 'down');
    case undefined:
      return [];
  }
}
