import { at } from '@standoff/rules';
import type { Diplomats, DiplomatsLine } from '@standoff/rules/diplomats';
import type { GameScreens } from '../screens.ts';
import { Backdrop } from './Backdrop.tsx';
import { lesson, modeLessons } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { costume } from './parts/costume.tsx';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, callLabel, cue, headline, progress, verdict } from './text.ts';

export { diplomats as game } from '@standoff/rules/diplomats';

export const screens: GameScreens<Diplomats> = {
  Backdrop,
  Stage,
  Phone,
  costume,
  sceneOf,
  lesson,
  modeLessons,
  sounds,
  progress,
  headline,
  cue,
  callLabel,
  announce,
  lineText: (line: DiplomatsLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict,
  score(view, seat) {
    const { roundsWon } = at(view.diplomats, seat);
    return { rank: roundsWon, text: t('score', { count: roundsWon }) };
  },
};
