import { at } from '@standoff/rules';
import type { CardId, Cowboys, CowboysLine } from '@standoff/rules/cowboys';
import { listOf } from '../../locales/catalogue.ts';
import { t } from '../../locales/replay.ts';
import type { ReplayNotes } from '../replay.ts';
import { cardName } from './parts/explain.ts';

export const notes: ReplayNotes<Cowboys> = {
  secrets: ({ mine: { aim, card, hand } }, cast) => [
    ...(aim === null ? [] : [t('secrets.aim', { names: cast.name(aim) })]),
    ...(card === null ? [] : [t('secrets.card', { card: cardName(card) })]),
    ...(hand.length > 0 ? [t('secrets.hand', { cards: listOf(hand.map(cardName)) })] : []),
  ],

  faceUp: (view, secrets) => ({
    ...view,
    cowboys: view.cowboys.map((cowboy, seat) => {
      const { aim, card } = at(secrets, seat);
      return { ...cowboy, aim: cowboy.aim ?? aim, card: cowboy.card ?? card };
    }),
  }),

  isLie({ line, to }, { view, mine, seat }) {
    const { alive, aim, card } = at(view.cowboys, seat);
    if (!alive) return false;
    const lacks = (id: CardId): boolean => ![...mine.hand, mine.card, card].includes(id);
    const isDraw = view.phase.name === 'draw';
    switch (line as CowboysLine) {
      case 'holdMirror':
        return lacks('mirror');
      case 'holdDeadman':
        return lacks('deadman');
      case 'truceTo':
        return isDraw ? aim === to : null;
      case 'comingForTo':
        return isDraw ? aim !== to : null;
      default:
        return false;
    }
  },
};
