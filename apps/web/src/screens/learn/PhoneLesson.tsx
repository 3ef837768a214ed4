import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { lessonFor, topicOf } from '../../games/lesson.ts';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import type { Showing } from '../showing/showing.ts';
import { useGuidance, useLearnt } from './guidance.ts';
import { Picture } from './Picture.tsx';

/** The lesson, a picture at a time. Someone who has had it before is ready at once. */
export function PhoneLesson({ showing }: { readonly showing: Showing }): ReactNode {
  const { identity, send } = useTable();
  const [guided] = useGuidance();
  const [learnt, learn] = useLearnt(showing.game.id);
  const [index, setIndex] = useState(0);
  const lesson = lessonFor(showing.screens, showing.match.view);
  const topic = topicOf(lesson);
  const isDone = !guided || learnt.includes(topic);
  const isLast = index === lesson.chapters.length - 1;

  const sayReady = useEffectEvent(() => void send({ type: 'ready' }));
  // Each reconnection brings a new identity, and so makes up for a `ready` that was lost.
  useEffect(() => {
    if (isDone && identity.player !== null) sayReady();
  }, [isDone, identity]);

  if (isDone) return null;
  return (
    <section className="phone-lesson" aria-label={t('menu.rules')}>
      <div aria-live="polite">
        <Picture key={index} showing={showing} lesson={lesson} index={index} />
      </div>
      <div className="button-row">
        {!isLast && <Button onClick={() => learn(topic)}>{t('lesson.skip')}</Button>}
        <Button tone="main" onClick={() => (isLast ? learn(topic) : setIndex(index + 1))}>
          {t(isLast ? 'lesson.done' : 'lesson.next')}
        </Button>
      </div>
    </section>
  );
}
