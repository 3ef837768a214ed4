import { at, type Seat, update } from '../../engine/index.ts';
import { type Boon, type Cowboy, livingAfter, targetOf } from './cowboy.ts';

export const cardIds = [
  'deflector',
  'cloak',
  'mirror',
  'deadman',
  'misfire',
  'pickpocket',
  'flare',
  'hack',
  'swivel',
  'probe',
  'spin',
  'wormhole',
  'quickdraw',
  'plasma',
  'roulette',
] as const;
export type CardId = (typeof cardIds)[number];

export type Colour = 'blue' | 'yellow' | 'green' | 'red';

/** For a card that picks nobody, `picked` is its owner. */
type Effect = (cowboys: readonly Cowboy[], owner: Seat, picked: Seat) => readonly Cowboy[];

export interface Card {
  readonly copies: number;
  readonly colour: Colour;
  /** Which of the living its owner picks from. */
  readonly picks?: 'anyone' | 'another' | 'faceDown';
  readonly effect?: Effect;
  /** An effect that takes beats of its own, after the card's. */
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

function gain(boon: Boon, change: Partial<Cowboy> = {}): Effect {
  return (cowboys, owner) =>
    update(cowboys, owner, { ...change, boons: [...at(cowboys, owner).boons, boon] });
}

function misfire(cowboys: readonly Cowboy[], _owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, picked, { bullet: false });
}

function pickpocket(cowboys: readonly Cowboy[], owner: Seat): Cowboy[] {
  const robbed = update(cowboys, targetOf(cowboys, owner), { bullet: false });
  return update(robbed, owner, { bullet: true });
}

function flare(cowboys: readonly Cowboy[]): Cowboy[] {
  return cowboys.map((cowboy) => ({ ...cowboy, bullet: false }));
}

function hack(cowboys: readonly Cowboy[], _owner: Seat, picked: Seat): Cowboy[] {
  const { played } = at(cowboys, picked);
  return update(cowboys, picked, { played: played && { card: played.card, face: 'hacked' } });
}

function swivel(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, owner, { aim: picked });
}

function probe(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, picked, { aim: targetOf(cowboys, owner) });
}

function spin(cowboys: readonly Cowboy[]): Cowboy[] {
  return moveAims(cowboys, (shooter, target) => {
    const others = livingAfter(cowboys, target).filter((seat) => seat !== shooter);
    return at(others, 0);
  });
}

function wormhole(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
  return moveAims(cowboys, (shooter, target) => {
    if (shooter === owner) return target;
    if (target === owner) return picked;
    return target === picked ? owner : target;
  });
}

function moveAims(
  cowboys: readonly Cowboy[],
  move: (shooter: Seat, target: Seat) => Seat,
): Cowboy[] {
  return cowboys.map((cowboy, seat) =>
    cowboy.alive ? { ...cowboy, aim: move(seat, targetOf(cowboys, seat)) } : cowboy,
  );
}
