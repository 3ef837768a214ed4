import { at } from '@standoff/rules';
import { type DuelGame, type DuelLine, SMALL_TABLE } from '@standoff/rules/duel';
import { t as common } from '../../locales/common.ts';
import type { GameScreens } from '../screens.ts';
import { lesson, modeLessons } from './lesson.ts';
import { Phone } from './Phone.tsx';
import { Coach } from './parts/Coach.tsx';
import { costume } from './parts/costume.tsx';
import * as tournament from './parts/tournament/text.ts';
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
  modeLessons,
  sounds,
  progress: (view) =>
    'ties' in view ? tournament.progress(view) : t('round', { round: view.round }),
  headline: (view, cast) =>
    'ties' in view ? tournament.headline(view, cast) : headline(view, cast),
  cue: (view) => t(`cue.${view.phase === 'over' ? 'reveal' : view.phase}`),
  callLabel: () => null,
  announce(event, cast) {
    if (event.type === 'crowdHaunted')
      return common('crowdGhost.haunts', { name: cast.name(event.target) });
    // In a large league these would never stop, and the headline would go unheard.
    if (cast.people.length > SMALL_TABLE) return null;
    if (event.type === 'locked') return t('locked', { name: cast.name(event.seat) });
    if (event.type !== 'haunted') return null;
    return t('ghosts.haunts', { ghost: cast.name(event.seat), name: cast.name(event.target) });
  },
  lineText: (line: DuelLine, to) => t(`lines.${line}`, { name: to ?? '…' }),
  verdict: (view, cast, winners) =>
    'ties' in view ? tournament.verdict(view, cast) : verdict(view, cast, winners),
  score(view, seat) {
    if ('ties' in view) return tournament.score(view, seat);
    const { hits } = at(view.duellists, seat);
    return { rank: hits, text: t('hits', { count: hits }) };
  },
};
