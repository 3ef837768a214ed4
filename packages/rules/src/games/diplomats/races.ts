import type { DiplomatsAction, DiplomatsView } from './types.ts';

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
    case 'offer':
      return action.on && nearsConsent;
    case 'drop':
      // A grabbed gun can be countered until it is put down.
      return nearsConsent || (guns.includes(null) && guns.some((gun) => gun?.against === null));
  }
}
