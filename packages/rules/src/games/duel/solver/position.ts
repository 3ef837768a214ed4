import { at, type Seat } from '../../../engine/index.ts';
import { whyRefused } from '../legality.ts';
import { effectiveMove, energyAfter, hits } from '../queries.ts';
import type { DuelSettings } from '../settings.ts';
import { type Move, moves, type Round } from '../types.ts';

/** A duel between rounds, as one side sees it. */
export interface Position {
  readonly myEnergy: number;
  readonly rivalEnergy: number;
  readonly myHits: number;
  readonly rivalHits: number;
}

export function openingOf({ startingEnergy = 0 }: DuelSettings): Position {
  return { myEnergy: startingEnergy, rivalEnergy: startingEnergy, myHits: 0, rivalHits: 0 };
}

export function fromOtherSide({ myEnergy, rivalEnergy, myHits, rivalHits }: Position): Position {
  return { myEnergy: rivalEnergy, rivalEnergy: myEnergy, myHits: rivalHits, rivalHits: myHits };
}

/** The moves that can be locked with this much energy. */
export function openMoves(energy: number, settings: DuelSettings): Move[] {
  return moves.filter((move) => whyRefused(move, energy, settings) === null);
}

/** The move that was locked, given the one that was revealed. */
export function lockedMove(revealed: Move, settings: DuelSettings): Move {
  return revealed === 'overcharge' && settings.overcharge === 'automatic' ? 'blast' : revealed;
}

export function positionAfter(
  position: Position,
  myLock: Move,
  rivalLock: Move,
  settings: DuelSettings,
): Position {
  const mine = effectiveMove(myLock, position.myEnergy, settings);
  const theirs = effectiveMove(rivalLock, position.rivalEnergy, settings);
  return {
    myEnergy: energyAfter(mine, position.myEnergy),
    rivalEnergy: energyAfter(theirs, position.rivalEnergy),
    myHits: position.myHits + Number(hits(mine, theirs)),
    rivalHits: position.rivalHits + Number(hits(theirs, mine)),
  };
}

/** Takes off the energy that ghosts made either side drop in a round. */
export function afterGhosts(position: Position, round: Round, side: Seat): Position {
  return {
    ...position,
    myEnergy: position.myEnergy - (at(round, side).spooked ? 1 : 0),
    rivalEnergy: position.rivalEnergy - (at(round, 1 - side).spooked ? 1 : 0),
  };
}

/** 1 for a duel that is won, 0 for one that is lost, and null while it goes on. */
export function finalValue({ myHits, rivalHits }: Position, settings: DuelSettings): number | null {
  if (myHits >= settings.target) return 1;
  return rivalHits >= settings.target ? 0 : null;
}

/** What each of my open moves is worth against each of the rival's. */
export function payoffs(
  position: Position,
  settings: DuelSettings,
  worth: (next: Position) => number,
): number[][] {
  const rivalMoves = openMoves(position.rivalEnergy, settings);
  return openMoves(position.myEnergy, settings).map((mine) =>
    rivalMoves.map((theirs) => worth(positionAfter(position, mine, theirs, settings))),
  );
}
