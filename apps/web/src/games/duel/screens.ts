import { at } from '@standoff/rules';
import type { Duel, DuelLine } from '@standoff/rules/duel';
import type { GameScreens } from '../screens.ts';
import { Coach } from './Coach.tsx';
import { lesson } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { Street } from './Street.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { headline, verdict } from './words.ts';

export { duel as game } from '@standoff/rules/duel';

export const screens: GameScreens<Duel> = {
  // The street brings its own sky.
  Backdrop: () => null,
  Stage: Street,
  Phone,
  Debrief: Coach,
  lesson,
  sounds,
  progress: (view) => t('round', { round: view.round }),
  headline,
  cue: (view) => t(view.phase === 'choose' ? 'cue.choose' : 'cue.reveal'),
  callLabel: () => null,
  announce: (event, cast) =>
    event.type === 'locked' ? t('locked', { name: cast.name(event.seat) }) : null,
  lineText: (line: DuelLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict,
  score(view, seat) {
    const { hits } = at(view.duellists, seat);
    return { rank: hits, text: t('hits', { count: hits }) };
  },
};
