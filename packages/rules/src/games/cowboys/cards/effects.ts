import { at, type Seat, update } from '../../../engine/index.ts';
import { livingAfter, targetOf } from '../queries.ts';
import type { Boon, Cowboy } from '../types.ts';

/** For a card that picks nobody, `picked` is its owner. */
export type Effect = (cowboys: readonly Cowboy[], owner: Seat, picked: Seat) => readonly Cowboy[];

export function gain(boon: Boon, change: Partial<Cowboy> = {}): Effect {
  return (cowboys, owner) =>
    update(cowboys, owner, { ...change, boons: [...at(cowboys, owner).boons, boon] });
}

export function misfire(cowboys: readonly Cowboy[], _owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, picked, { bullet: false });
}

export function pickpocket(cowboys: readonly Cowboy[], owner: Seat): Cowboy[] {
  const robbed = update(cowboys, targetOf(cowboys, owner), { bullet: false });
  return update(robbed, owner, { bullet: true });
}

export function flare(cowboys: readonly Cowboy[]): Cowboy[] {
  return cowboys.map((cowboy) => ({ ...cowboy, bullet: false }));
}

export function hack(cowboys: readonly Cowboy[], _owner: Seat, picked: Seat): Cowboy[] {
  const { played } = at(cowboys, picked);
  return update(cowboys, picked, { played: played && { card: played.card, face: 'hacked' } });
}

export function swivel(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, owner, { aim: picked });
}

export function probe(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
  return update(cowboys, picked, { aim: targetOf(cowboys, owner) });
}

export function spin(cowboys: readonly Cowboy[]): Cowboy[] {
  return moveAims(cowboys, (shooter, target) => {
    const others = livingAfter(cowboys, target).filter((seat) => seat !== shooter);
    return at(others, 0);
  });
}

export function wormhole(cowboys: readonly Cowboy[], owner: Seat, picked: Seat): Cowboy[] {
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
