import { at } from '@standoff/rules';
import type { Heist, HeistLine } from '@standoff/rules/heist';
import type { GameScreens } from '../screens.ts';
import { Backdrop } from './Backdrop.tsx';
import { lesson, modeLessons } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { costume } from './parts/costume.tsx';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, callLabel, cue, headline, money, progress, verdict } from './text.ts';

export { heist as game } from '@standoff/rules/heist';

export const screens: GameScreens<Heist> = {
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
  lineText: (line: HeistLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict,
  score(view, seat) {
    const { notes } = at(view.robbers, seat);
    return { rank: notes, text: money(notes) };
  },
};
