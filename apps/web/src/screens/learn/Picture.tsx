import { at } from '@standoff/rules';
import { type ReactNode, useMemo } from 'react';
import { type Lesson, topicOf, viewsOf } from '../../games/lesson.ts';
import { Show } from '../../games/Show.tsx';
import { lessonCaptions } from '../../games/text.ts';
import { lookUpList } from '../../locales/catalogue.ts';
import { castOf } from '../../ui/cast.ts';
import { CurrentBeat } from '../../ui/director/useShot.ts';
import { MatchTime } from '../../ui/match-time.ts';
import type { Showing } from '../showing/showing.ts';
import './lesson.css';

interface Props {
  readonly showing: Pick<Showing, 'game' | 'screens'>;
  readonly lesson: Lesson;
  readonly index: number;
}

const standingStill = (): number => 0;

/** One picture of a game's lesson: its own stage, in little, over a caption. */
export function Picture({ showing: { game, screens }, lesson, index }: Props): ReactNode {
  const views = useMemo(() => viewsOf(game, lesson), [game, lesson]);
  const view = at(views, index);
  const names = lookUpList('common', 'lesson.cast').slice(0, lesson.seats);
  const cast = castOf(names.map((name, look) => ({ name, look })));
  return (
    <figure className="picture">
      <div className="picture-frame" inert aria-hidden="true">
        <div>
          <MatchTime value={standingStill}>
            <screens.Backdrop view={view} />
            <CurrentBeat value={null}>
              <Show screens={screens} view={view} cast={cast} />
            </CurrentBeat>
          </MatchTime>
        </div>
      </div>
      <figcaption>
        <span className="display">{index + 1}</span>{' '}
        {lessonCaptions(game.id, topicOf(lesson))[index]}
      </figcaption>
    </figure>
  );
}

/** The whole lesson at once. */
export function Pictures({ showing, lesson }: Omit<Props, 'index'>): ReactNode {
  return (
    <div className="pictures">
      {[...lesson.chapters.keys()].map((index) => (
        <Picture key={index} showing={showing} lesson={lesson} index={index} />
      ))}
    </div>
  );
}
