import {
  at,
  type CrowdGhost,
  type Deed,
  hauntedByCrowd,
  moveCrowd,
  type Seat,
  seatsWhere,
} from '../../engine/index.ts';
import type { Diplomats, DiplomatsAction, DiplomatsEvent, DiplomatsView } from './types.ts';

export const lines = [
  'amRussian',
  'amFrench',
  'amGerman',
  'amAmerican',
  'showCards',
  'lowerGunTo',
  'liarTo',
] as const;
export type DiplomatsLine = (typeof lines)[number];

export function isRace(view: DiplomatsView, action: DiplomatsAction): boolean {
  const { phase, diplomats, guns } = view;
  if (phase.name !== 'table') return false;
  // The last card to be offered or turned shows them all, unless an offer is withdrawn first.
  const withheld = diplomats.filter(({ nation, offering }) => nation === null && !offering);
  const nearsConsent = withheld.length === 1 && diplomats.some(({ offering }) => offering);
  switch (action.type) {
    case 'grab':
    case 'counter':
    case 'shoot':
      return true;
    case 'haunt':
      return false;
    case 'offer':
      return action.on && nearsConsent;
    case 'drop':
      // A grabbed gun can be countered until it is put down.
      return nearsConsent || (guns.includes(null) && guns.some((gun) => gun?.against === null));
  }
}

export function isOut(view: DiplomatsView, seat: Seat): boolean {
  return !at(view.diplomats, seat).alive;
}

export function deeds(event: DiplomatsEvent): Deed[] {
  switch (event.type) {
    case 'shot':
      return [
        { kind: 'targeted', seat: event.at },
        { kind: 'hit', seat: event.by },
        { kind: 'fell', seat: event.at },
      ];
    case 'returned':
      if (event.reason === 'dropped') return [{ kind: 'yielded', seat: event.seat }];
      return event.reason === 'heldTooLong' ? [{ kind: 'bluffed', seat: event.seat }] : [];
    default:
      return [];
  }
}

export const crowd: CrowdGhost<Diplomats> = {
  targets: ({ settings, phase, diplomats }) =>
    settings.ghosts && phase.name === 'table' ? seatsWhere(diplomats, ({ alive }) => alive) : [],
  haunted: hauntedByCrowd,
  haunt: moveCrowd,
};
