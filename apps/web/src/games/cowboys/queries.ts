import { at, clockwiseFrom, type Seat, seatsWhere } from '@standoff/rules';
import type { CardId, CowboysPhase, CowboysView, Shot } from '@standoff/rules/cowboys';
import type { Aim } from '../../ui/ring/Ring.tsx';

/** The living, in the order that their cards turn. */
export function turningOrder({ cowboys, sheriff }: CowboysView): Seat[] {
  return clockwiseFrom(sheriff, cowboys.length).filter((seat) => at(cowboys, seat).alive);
}

export function yetToAim({ cowboys }: CowboysView): Seat[] {
  return seatsWhere(cowboys, ({ alive, hasAimed }) => alive && !hasAimed);
}

export function yetToPlay({ cowboys }: CowboysView): Seat[] {
  return seatsWhere(cowboys, ({ alive, face }) => alive && face === null);
}

/** Whoever this beat's shots or red card have struck, whatever it cost them. */
export function struckIn(phase: CowboysPhase): Seat[] {
  if (phase.name === 'volley') {
    return [...phase.eliminated, ...phase.wounded, ...phase.spared].map(({ seat }) => seat);
  }
  const isRed = phase.name === 'roulette' && ['wounded', 'eliminated'].includes(phase.result);
  return isRed ? phase.turns.slice(-1).map(({ seat }) => seat) : [];
}

/** The fallen lie for a beat before they rise. */
export function isGhost({ settings, cowboys, phase }: CowboysView, seat: Seat): boolean {
  return settings.ghosts && !at(cowboys, seat).alive && !struckIn(phase).includes(seat);
}

export function aimsOf({ cowboys, phase }: CowboysView): Aim[] {
  const shots = phase.name === 'volley' ? phase.shots : [];
  const changes = phase.name === 'card' ? phase.changes : [];
  return cowboys.flatMap(({ aim, bullet }, from): Aim[] => {
    // A shooter who fell in this volley has no aim left, so the shot supplies it.
    const shot = shots.find(({ by }) => by === from);
    if (shot) return [{ from, at: shot.at, state: 'firing', ends: endOf(shot) }];
    if (aim === null) return [];
    const moved = changes.some(({ type, seat }) => type === 'aim' && seat === from);
    return [{ from, at: aim, state: !bullet ? 'spent' : moved ? 'taut' : 'aiming' }];
  });
}

function endOf({ mirrored, fate }: Shot): Aim['ends'] {
  if (mirrored) return 'returned';
  return fate === 'deflected' || fate === 'cloaked' ? 'stopped' : undefined;
}

/** The card that is taking effect, and whose it is. */
export function cardInPlay(phase: CowboysPhase): { seat: Seat; card: CardId } | null {
  if (phase.name === 'roulette') return { seat: phase.seat, card: 'roulette' };
  return phase.name === 'pick' || phase.name === 'card' ? phase : null;
}
