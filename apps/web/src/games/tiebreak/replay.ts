import { claimedHat, type GameTypes, isTiebreakLine, type WithTiebreak } from '@standoff/rules';
import type { ReplayNotes } from '../replay.ts';
import type { ShownView } from './queries.ts';
import { t } from './t.ts';

/** A game's notes, which are asked nothing during its tiebreak. */
export function withTiebreakNotes<T extends GameTypes>(
  notes: ReplayNotes<T>,
): ReplayNotes<WithTiebreak<T>> {
  return {
    secrets({ view, mine, seat }, cast) {
      if (!mine.tiebreak) return notes.secrets({ view, mine, seat }, cast);
      const { prize } = mine.tiebreak;
      return prize === null ? [] : [t('hid', { name: cast.name(prize) })];
    },
    faceUp(view, secrets) {
      if (!view.tiebreak) return notes.faceUp(view, secrets);
      const prize = secrets[view.tiebreak.hider]?.tiebreak?.prize ?? null;
      const tiebreak: ShownView = { ...view.tiebreak, prize };
      return { ...view, tiebreak };
    },
    isLie(claim, { view, mine, seat }) {
      if (!view.tiebreak) return notes.isLie({ ...claim }, { view, mine, seat });
      // Only the hider knows enough to lie.
      if (!isTiebreakLine(claim.line) || seat !== view.tiebreak.hider) return false;
      const hat = claimedHat({ ...claim, seat });
      const prize = mine.tiebreak?.prize ?? null;
      return prize === null ? null : hat !== null && hat !== prize;
    },
    feint: ({ view, mine, seat }) =>
      view.tiebreak ? null : (notes.feint?.({ view, mine, seat }) ?? null),
  };
}
