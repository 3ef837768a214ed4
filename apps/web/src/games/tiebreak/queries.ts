import type { Seat, TiebreakView } from '@standoff/rules';

/** A replay that lays the secrets on the table also says where the duck is. */
export type ShownView = TiebreakView & { readonly prize?: Seat | null };

export function winnerOf({ phase }: TiebreakView): Seat | null {
  return phase.name === 'over' ? phase.winner : null;
}

/** Those who have lost this round. */
export function fallenOf({ phase, contenders }: TiebreakView): Seat[] {
  if (phase.name === 'over') return contenders.filter((seat) => seat !== phase.winner);
  return phase.name === 'bang' ? contenders.filter((seat) => !phase.survivors.includes(seat)) : [];
}
