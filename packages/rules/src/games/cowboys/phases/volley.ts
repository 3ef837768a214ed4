import { at, type Seat } from '../../../engine/index.ts';
import { finalTarget, targetOf } from '../queries.ts';
import type { Boon, Cowboy, Elimination, Shot, Volley } from '../types.ts';

/** What comes of these cowboys firing at once, if each has one life. */
export function fireVolley(cowboys: readonly Cowboy[], shooters: readonly Seat[]): Volley {
  const fired = shooters.map((by) => fireShot(cowboys, by));
  const shots = deflect(cowboys, mirror(cowboys, fired));
  return { shots, eliminated: eliminations(cowboys, shots) };
}

/** The cowboys after a volley, without the bullets and Deflectors that it used. */
export function spendBulletsAndDeflectors(
  cowboys: readonly Cowboy[],
  shots: readonly Shot[],
): Cowboy[] {
  return cowboys.map((cowboy, seat) => {
    const deflected = shots.some((shot) => shot.fate === 'deflected' && finalTarget(shot) === seat);
    return {
      ...cowboy,
      bullet: cowboy.bullet && shots.every(({ by }) => by !== seat),
      boons: cowboy.boons.filter((boon) => !(deflected && boon === 'deflector')),
    };
  });
}

function has(cowboys: readonly Cowboy[], seat: Seat, boon: Boon): boolean {
  return at(cowboys, seat).boons.includes(boon);
}

function fireShot(cowboys: readonly Cowboy[], by: Seat): Shot {
  const target = targetOf(cowboys, by);
  const plasma = has(cowboys, by, 'plasma');
  return { by, at: target, plasma, mirrored: false, fate: fateOfShotAt(cowboys, target) };
}

function fateOfShotAt(cowboys: readonly Cowboy[], target: Seat): Shot['fate'] {
  if (!at(cowboys, target).alive) return 'wasted';
  return has(cowboys, target, 'cloak') ? 'cloaked' : 'hit';
}

function isStoppable({ fate, plasma }: Shot): boolean {
  return fate === 'hit' && !plasma;
}

function mirror(cowboys: readonly Cowboy[], shots: readonly Shot[]): Shot[] {
  return shots.map((shot) => {
    const lone = shots.filter((other) => other.at === shot.at).length === 1;
    return { ...shot, mirrored: lone && isStoppable(shot) && has(cowboys, shot.at, 'mirror') };
  });
}

function deflect(cowboys: readonly Cowboy[], shots: readonly Shot[]): Shot[] {
  return shots.map((shot) => {
    const seat = finalTarget(shot);
    const first = shots.find((other) => isStoppable(other) && finalTarget(other) === seat);
    return shot === first && has(cowboys, seat, 'deflector')
      ? { ...shot, fate: 'deflected' }
      : shot;
  });
}

function eliminations(cowboys: readonly Cowboy[], shots: readonly Shot[]): Elimination[] {
  const hits = shots.filter(({ fate }) => fate === 'hit');
  return cowboys.flatMap((_, seat): Elimination[] => {
    const shooters = hits.filter((shot) => !shot.mirrored && shot.at === seat).map(({ by }) => by);
    if (shooters.length > 0) return [{ seat, cause: 'shot', by: shooters }];
    const own = hits.find(({ by }) => by === seat);
    if (own?.mirrored) return [{ seat, cause: 'mirror', by: [own.at] }];
    return own && has(cowboys, own.at, 'deadman') ? [{ seat, cause: 'deadman', by: [own.at] }] : [];
  });
}
