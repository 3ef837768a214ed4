import {
  type GameTypes,
  isTiebreakAction,
  isTiebreakEvent,
  isTiebreakLine,
  type WithTiebreak,
} from '@standoff/rules';
import type { GameScreens } from '../screens.ts';
import { Phone } from './Phone.tsx';
import { winnerOf } from './queries.ts';
import { Stage } from './Stage.tsx';
import { sceneOf } from './scenes.tsx';
import { withTiebreakSounds } from './sounds.ts';
import { t } from './t.ts';
import { announce, cue, headline, progress, verdict } from './text.ts';

/** Among equal scores, those who went to the tiebreak come first. */
const ENTRANTS_EDGE = 0.5;

/** A game's screens, which give way to the tiebreak's. Its backdrop and its costume stay. */
export function withTiebreakScreens<T extends GameTypes>(
  own: GameScreens<T>,
): GameScreens<WithTiebreak<T>> {
  return {
    ...own,
    Stage: ({ view, cast }) =>
      view.tiebreak ? (
        <Stage view={view.tiebreak} cast={cast} />
      ) : (
        <own.Stage view={view} cast={cast} />
      ),
    Phone({ view, mine, choices, pending, ...props }) {
      if (!view.tiebreak) {
        return <own.Phone {...props} view={view} mine={mine} choices={choices} pending={pending} />;
      }
      return (
        <Phone
          {...props}
          view={view.tiebreak}
          mine={mine.tiebreak ?? { prize: null }}
          choices={choices.filter(isTiebreakAction)}
          pending={pending && isTiebreakAction(pending) ? pending : null}
        />
      );
    },
    // A win that was unopposed has no scene of its own.
    sceneOf: (view) => (view.tiebreak?.round ? sceneOf(view.tiebreak) : own.sceneOf(view)),
    sounds: withTiebreakSounds(own.sounds),

    progress: (view) => (view.tiebreak ? progress(view.tiebreak) : own.progress(view)),
    headline: (view, cast) =>
      view.tiebreak ? headline(view.tiebreak, cast) : own.headline(view, cast),
    cue: (view, cast) => (view.tiebreak ? cue(view.tiebreak, cast) : own.cue(view, cast)),
    callLabel(view, call) {
      if (!view.tiebreak) return own.callLabel(view, call);
      return view.tiebreak.phase.name === 'tied' ? t('hideNow') : null;
    },
    announce: (event, cast) =>
      isTiebreakEvent(event) ? announce(event, cast) : own.announce(event, cast),
    lineText: (line, to) =>
      isTiebreakLine(line) ? t(`lines.${line}`, { name: to ?? '…' }) : own.lineText(line, to),

    verdict: (view, cast, winners) =>
      view.tiebreak ? verdict(view.tiebreak, cast) : own.verdict(view, cast, winners),
    score(view, seat, cast) {
      const score = own.score(view, seat, cast);
      const { tiebreak } = view;
      if (!tiebreak?.round || !tiebreak.entrants.includes(seat)) return score;
      const text = winnerOf(tiebreak) === seat ? t('won') : score.text;
      return { rank: score.rank + ENTRANTS_EDGE, text };
    },
  };
}
