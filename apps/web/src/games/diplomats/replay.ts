import { at } from '@standoff/rules';
import type { Diplomats, DiplomatsLine, Nation } from '@standoff/rules/diplomats';
import type { ReplayNotes } from '../replay.ts';
import { t } from './t.ts';

const claims: Partial<Record<DiplomatsLine, Nation>> = {
  amRussian: 'russia',
  amFrench: 'france',
  amGerman: 'germany',
  amAmerican: 'america',
};

export const notes: ReplayNotes<Diplomats> = {
  secrets: ({ mine: { nation } }) => [
    t('yourGoal', { nation: t(`nations.${nation}`), goal: t(`goals.${nation}`) }),
  ],

  faceUp: (view, secrets) => ({
    ...view,
    diplomats: view.diplomats.map((one, seat) => ({ ...one, nation: at(secrets, seat).nation })),
  }),

  isLie: ({ line }, { mine: { nation } }) => (claims[line as DiplomatsLine] ?? nation) !== nation,
};
