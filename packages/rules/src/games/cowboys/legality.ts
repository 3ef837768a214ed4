import { at, type CommonRefusal, type Seat } from '../../engine/index.ts';
import { cards } from './cards/deck.ts';
import { isAiming, isHaunting } from './queries.ts';
import type { CowboysAction, CowboysRefusal, CowboysSecrets, CowboysView } from './types.ts';

/** Why a seat may not do this now, or null if it may. */
export function whyRefused(
  view: CowboysView,
  mine: CowboysSecrets,
  seat: Seat,
  action: CowboysAction,
): CowboysRefusal | CommonRefusal | null {
  const { phase, cowboys } = view;
  const { alive } = at(cowboys, seat);
  if (!alive && !(view.settings.ghosts && action.type === 'haunt')) return 'eliminated';
  switch (action.type) {
    case 'haunt':
      if (alive) return 'notAGhost';
      if (!isHaunting(phase)) return 'notNow';
      return cowboys[action.target]?.alive ? null : 'targetAbsent';
    case 'aim':
      if (!isAiming(phase)) return 'notNow';
      if (action.target === seat) return 'aimAtSelf';
      return cowboys[action.target]?.alive ? null : 'targetAbsent';
    case 'count':
      if (phase.name !== 'aim') return 'notNow';
      if (seat !== view.sheriff) return 'notSheriff';
      return cowboys.every((cowboy) => cowboy.hasAimed || !cowboy.alive) ? null : 'notAllAimed';
    case 'ready':
      if (phase.name !== 'ready') return 'notNow';
      if (mine.card !== null) return 'alreadyReady';
      return mine.hand.includes(action.card) ? null : 'notInHand';
    case 'pick':
      if (phase.name !== 'pick') return 'notNow';
      if (phase.seat !== seat) return 'notYourCard';
      if (phase.options.includes(action.target)) return null;
      if (!cowboys[action.target]?.alive) return 'targetAbsent';
      return cards[phase.card].picks === 'faceDown' ? 'cardNotFaceDown' : 'pickAnother';
  }
}
