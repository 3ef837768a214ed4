import type { Jiangju, JiangjuLine } from '@standoff/rules/jiangju';
import type { GameScreens } from '../screens.ts';
import { Backdrop } from './Backdrop.tsx';
import { lesson, modeLessons } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { costume } from './parts/costume.tsx';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, callLabel, cue, headline, progress, score, verdict } from './text.ts';

export { jiangju as game } from '@standoff/rules/jiangju';

export const screens: GameScreens<Jiangju> = {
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
  lineText: (line: JiangjuLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict,
  score,
};
