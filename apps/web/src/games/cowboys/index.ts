import { at } from '@standoff/rules';
import type { Cowboys, CowboysLine } from '@standoff/rules/cowboys';
import type { GameScreens } from '../screens.ts';
import { Backdrop } from './Backdrop.tsx';
import { lesson, modeLessons } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { costume } from './parts/costume.tsx';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, callLabel, cue, culprits, headline } from './text.ts';

export { cowboys as game } from '@standoff/rules/cowboys';

export const screens: GameScreens<Cowboys> = {
  Backdrop,
  Stage,
  Phone,
  costume,
  sceneOf,
  lesson,
  modeLessons,
  sounds,
  progress: ({ round }) => t('round', { round }),
  headline,
  cue,
  callLabel,
  announce,
  lineText: (line: CowboysLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict: ({ round }, _cast, winners) =>
    t(winners.length > 0 ? 'verdict' : 'verdictNobody', { round }),
  score(view, seat, cast) {
    const { downfall } = at(view.cowboys, seat);
    return downfall
      ? { rank: 0, text: t(`fates.${downfall.cause}`, { by: culprits(downfall, cast) }) }
      : { rank: 1, text: t('standing') };
  },
};
