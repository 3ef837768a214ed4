import {
  at,
  type CrowdGhost,
  type Deed,
  hauntedByCrowd,
  moveCrowd,
  type Seat,
  seatsWhere,
} from '../../engine/index.ts';
import { isInPlay, raisedGuns } from './queries.ts';
import {
  FULL_TENSION,
  type Jiangju,
  type JiangjuAction,
  type JiangjuEvent,
  type JiangjuView,
  type PublicPlayer,
} from './types.ts';

const always = ['notMole', 'moleTo', 'trustTo', 'lowerGunTo', 'gunsDown'] as const;
const ofTeams = ['amOfficial', 'amSyndicate'] as const;
export type JiangjuLine = (typeof always | typeof ofTeams)[number];

/** Fast mode has no teams to claim. */
export function lines({ settings }: JiangjuView): readonly JiangjuLine[] {
  return settings.mode === 'fast' ? always : [...ofTeams, ...always];
}

/** A move is a race if it could shut out another that was made just before it. */
export function isRace({ phase, players, settings }: JiangjuView, action: JiangjuAction): boolean {
  if (phase.name !== 'standoff' || action.type === 'press') return false;
  const inPlay = players.filter(isInPlay);
  const hasLoweredRival = players.some(mayUsePowerWhileLowered);
  if (action.type === 'stay') {
    const bringsSirens = inPlay.filter(({ staying }) => !staying).length === 1;
    return bringsSirens && (inPlay.length > 1 || hasLoweredRival);
  }
  if (hasLoweredRival && (action.type === 'power' || endsStandoff(inPlay, action))) return true;
  const onePointLeft = players.some(({ track }) => track === FULL_TENSION - 1);
  if (settings.tension === 'shared' && onePointLeft) return true;
  // A cock stops all other moves until it is answered, and a Stare pins a gun where it is.
  const mayStare = players.some(({ power, powerUsed }) => power === 'stare' && !powerUsed);
  if (action.type === 'power') return mayStare && action.target !== undefined;
  return action.type === 'cock';
}

/** Nobody waits for a player whose gun is down, and yet a Stare or a Dossier needs no gun. */
function mayUsePowerWhileLowered(player: PublicPlayer): boolean {
  const { power, powerUsed, track } = player;
  const needsNoGun = power === 'stare' || power === 'dossier';
  return needsNoGun && !powerUsed && track < FULL_TENSION && raisedGuns(player) === 0;
}

/** Whether the move would leave nobody in play. */
function endsStandoff([last, another]: readonly PublicPlayer[], { type }: JiangjuAction): boolean {
  if (!last || another) return false;
  return last.track === FULL_TENSION - 1 || (type === 'lower' && raisedGuns(last) === 1);
}

/** Staying changes nobody's fate, and nor does haunting the same survivor again. */
export function isIdleMove({ players }: JiangjuView, action: JiangjuAction, seat: Seat): boolean {
  if (action.type === 'haunt') return at(players, seat).haunting === action.target;
  return action.type === 'stay';
}

export function isOut(view: JiangjuView, seat: Seat): boolean {
  return !at(view.players, seat).alive;
}

export function deeds(event: JiangjuEvent): Deed[] {
  if (event.type === 'lowered') return [{ kind: 'yielded', seat: event.seat }];
  if (event.type !== 'bang') return [];
  const { shots, killed } = event;
  const atOthers = shots.filter(({ by, at }) => by !== at);
  return [
    ...atOthers.flatMap(({ by, at }): Deed[] => [
      { kind: 'targeted', seat: at },
      killed.includes(at) ? { kind: 'hit', seat: by } : { kind: 'dodged', seat: at },
    ]),
    ...killed.map((seat): Deed => ({ kind: 'fell', seat })),
  ];
}

/** Nobody can haunt before the round begins, or once its Roles are shown or it is called off. */
function isRoundOpen({ phase, shots }: JiangjuView): boolean {
  if (shots !== null) return phase.name === 'bang' || phase.name === 'haunting';
  return phase.name !== 'consent' && phase.name !== 'flowers' && phase.name !== 'over';
}

/** It may choose all through a round, because the table waits for ghosts only if someone has died. */
export const crowd: CrowdGhost<Jiangju> = {
  targets: (view) =>
    view.settings.ghosts && view.settings.mode !== 'fast' && isRoundOpen(view)
      ? seatsWhere(view.players, ({ alive }) => alive)
      : [],
  haunted: hauntedByCrowd,
  haunt: moveCrowd,
};
