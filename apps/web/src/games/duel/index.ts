import { at } from '@standoff/rules';
import type { DuelGame, DuelLine } from '@standoff/rules/duel';
import type { GameScreens } from '../screens.ts';
import { lesson } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { Coach } from './parts/Coach.tsx';
import { costume } from './parts/costume.tsx';
import * as knockout from './parts/knockout/text.ts';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { sounds } from './sounds.ts';
import { t } from './t.ts';
import { headline, verdict } from './text.ts';

export { duel as game } from '@standoff/rules/duel';

export const screens: GameScreens<DuelGame> = {
  // The street brings its own sky.
  Backdrop: () => null,
  Stage,
  Phone,
  costume,
  sceneOf,
  Debrief: Coach,
  lesson,
  sounds,
  progress: (view) =>
    'ties' in view ? knockout.progress(view) : t('round', { round: view.round }),
  headline: (view, cast) => ('ties' in view ? knockout.headline(view, cast) : headline(view, cast)),
  cue: (view) => t(`cue.${view.phase === 'over' ? 'reveal' : view.phase}`),
  callLabel: () => null,
  announce: (event, cast) =>
    event.type === 'locked' ? t('locked', { name: cast.name(event.seat) }) : null,
  lineText: (line: DuelLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict: (view, cast, winners) =>
    'ties' in view ? knockout.verdict(view, cast) : verdict(view, cast, winners),
  score(view, seat) {
    if ('ties' in view) return knockout.score(view, seat);
    const { hits } = at(view.duellists, seat);
    return { rank: hits, text: t('hits', { count: hits }) };
  },
};
