import { at } from '@standoff/rules';
import type { Heist, HeistLine, HeistView } from '@standoff/rules/heist';
import { t } from '../../locales/replay.ts';
import type { ReplayNotes } from '../replay.ts';

/** A threat counts as a bluff when it is made with a card from the slowest quarter. */
const BLUFFING_FROM = 0.75;

/** From 0 for the ace to 1 for the highest card. */
function slowness(card: number, { highestCard }: HeistView): number {
  return (card - 1) / (highestCard - 1);
}

export const notes: ReplayNotes<Heist> = {
  secrets: ({ mine: { card, hand } }) => [
    ...(card === null ? [] : [t('secrets.card', { card })]),
    ...(hand.length > 0 ? [t('secrets.hand', { cards: hand.join(', ') })] : []),
  ],

  faceUp: (view, secrets) => ({
    ...view,
    robbers: view.robbers.map((robber, seat) => ({ ...robber, card: at(secrets, seat).card })),
  }),

  isLie({ line, to, view: then }, { view, mine: { card }, seat }) {
    if (view.round !== then.round || view.miniRound !== then.miniRound) return false;
    const { aim } = at(view.robbers, seat);
    const isBang = view.phase.name === 'bang';
    switch (line as HeistLine) {
      case 'holdAce':
        return card === null ? null : card !== 1;
      case 'holdSlow':
        return card === null ? null : slowness(card, view) < 0.5;
      case 'gunsDown':
        return isBang ? aim !== null : null;
      case 'truceTo':
        return isBang ? aim === to : null;
      default:
        return false;
    }
  },

  feint({ view, mine: { card }, seat }) {
    const { aim } = at(view.robbers, seat);
    if (view.phase.name !== 'talk' || aim === null || card === null) return null;
    if (slowness(card, view) < BLUFFING_FROM) return null;
    return t('feints.slowCard', { card, highest: view.highestCard });
  },
};
