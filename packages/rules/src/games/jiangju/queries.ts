import { leaders, type Outcome, type Seat, seatsWhere, sum } from '../../engine/index.ts';
import {
  type Faction,
  FULL_TENSION,
  type JiangjuState,
  type JiangjuView,
  type PublicPlayer,
  type RoleId,
  roles,
} from './types.ts';

export function rivalOf(faction: Faction): Faction {
  return faction === 'official' ? 'syndicate' : 'official';
}

export function trueTeam(identity: Faction, role: RoleId): Faction {
  const { symbol } = roles[role];
  if (symbol === 'loyalist') return identity;
  return symbol === 'traitor' ? rivalOf(identity) : symbol;
}

export function raisedGuns({ guns }: PublicPlayer): number {
  return guns.filter(({ aim }) => aim !== null).length;
}

export function isInPlay(player: PublicPlayer): boolean {
  return raisedGuns(player) > 0 && player.track < FULL_TENSION;
}

export function isStaredDown(players: readonly PublicPlayer[], seat: Seat): boolean {
  return players.some(({ staring, named }) => staring && named === seat);
}

export function wearsVest({ power, powerUsed }: PublicPlayer): boolean {
  return power === 'vest' && powerUsed;
}

/** After the bang. Fast is decided by the bang itself, so it leaves a ghost nothing to change. */
export function ghostsRise({ settings, players }: JiangjuState | JiangjuView): boolean {
  const living = players.filter(({ alive }) => alive).length;
  return settings.ghosts && settings.mode !== 'fast' && living > 0 && living < players.length;
}

export function ghostsOn(
  players: readonly { readonly haunting?: Seat | null }[],
  target: Seat,
): Seat[] {
  return seatsWhere(players, ({ haunting }) => haunting === target);
}

/** Of hands of round cards, those with the most, doves breaking a tie. None if all are empty. */
export function bestHands(hands: readonly (readonly number[])[]): number[] {
  const most = Math.max(...hands.map((cards) => cards.length));
  return most === 0 ? [] : leaders(hands.map((cards) => (cards.length === most ? sum(cards) : 0)));
}

export function scores(state: JiangjuState): number[] {
  return state.players.map(({ cards }) => cards.length);
}

export function outcome({ phase, players }: JiangjuState): Outcome | null {
  if (phase.name !== 'over') return null;
  if (phase.ending.reason === 'flowers') return { winners: [] };
  return { winners: bestHands(players.map(({ cards }) => cards)) };
}

/**
 * Those who share the best hand hold the same cards, so they were on one team in every round that
 * was won. Flowers are the whole table's doing, and leave nothing to settle.
 */
export function isTeamWin({ phase, players }: JiangjuState): boolean {
  if (phase.name !== 'over') return false;
  return (
    phase.ending.reason === 'flowers' || bestHands(players.map(({ cards }) => cards)).length > 1
  );
}
