import { isInPlay } from './figures.ts';
import { FULL_TENSION, type JiangjuAction, type JiangjuView } from './types.ts';

/** A move is a race if it could shut out another that was made just before it. */
export function isRace({ phase, players, settings }: JiangjuView, action: JiangjuAction): boolean {
  if (phase.name !== 'standoff' || action.type === 'press') return false;
  if (action.type === 'stay') {
    const inPlay = players.filter(isInPlay);
    const bringsSirens = inPlay.filter(({ staying }) => !staying).length === 1;
    return bringsSirens && inPlay.length > 1;
  }
  const onePointLeft = players.some(({ track }) => track === FULL_TENSION - 1);
  if (settings.tension === 'shared' && onePointLeft) return true;
  // A cock stops all other moves until it is answered, and a Stare pins a gun where it is.
  const mayStare = players.some(({ power, powerUsed }) => power === 'stare' && !powerUsed);
  if (action.type === 'power') return mayStare && action.target !== undefined;
  return action.type === 'cock';
}
