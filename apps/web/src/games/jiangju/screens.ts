import type { Jiangju, JiangjuLine } from '@standoff/rules/jiangju';
import type { GameScreens } from '../screens.ts';
import { lesson } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { Stage } from './Stage.tsx';
import { Street } from './Street.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, callLabel, cue, headline, progress, score, verdict } from './words.ts';

export const screens: GameScreens<Jiangju> = {
  Backdrop: Street,
  Stage,
  Phone,
  lesson,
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
