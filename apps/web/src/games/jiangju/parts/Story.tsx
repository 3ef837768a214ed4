import { at } from '@standoff/rules';
import type { Jiangju, JiangjuPhase } from '@standoff/rules/jiangju';
import type { ReactNode } from 'react';
import { catalogue, lookUpList } from '../../../locales/catalogue.ts';
import { NameTag } from '../../../ui/NameTag.tsx';
import type { StageProps } from '../../screens.ts';
import story from '../locales/en/story.ts';
import { Dove } from './art.tsx';
import './story.css';

const NAMESPACE = 'jiangju/story';
const t = catalogue(NAMESPACE, story);

function listed<List extends 'scenes' | 'prompts'>(list: List): (typeof story)[List] {
  return lookUpList(NAMESPACE, list) as (typeof story)[List];
}

export function isStory({ name }: JiangjuPhase): boolean {
  return name === 'consent' || name === 'scene' || name === 'flashback';
}

/** Story mode's title card: the opening agreement, a scene, or somebody's flashback. */
export function Story(props: StageProps<Jiangju>): ReactNode {
  return (
    <div className="jiangju-story" data-phase={props.view.phase.name} aria-live="polite">
      <Dove />
      <Titles {...props} />
    </div>
  );
}

function Titles({ view: { phase, scene, round }, cast }: StageProps<Jiangju>): ReactNode {
  if (scene === null) {
    return (
      <>
        <p className="eyebrow">{t('consent.eyebrow')}</p>
        <h2>{t('consent.title')}</h2>
        <p>{t('consent.text')}</p>
      </>
    );
  }
  const { title, text } = at(listed('scenes'), scene);
  if (phase.name !== 'flashback') {
    return (
      <>
        <p className="eyebrow">{t('sceneNumber', { round })}</p>
        <h2>{title}</h2>
        <p className="jiangju-story-text">{text}</p>
        <p className="muted">{t('agreed')}</p>
      </>
    );
  }
  return (
    <>
      <p className="eyebrow">{t('flashback', { scene: title })}</p>
      <NameTag {...at(cast.people, phase.seat)} />
      <blockquote key={phase.prompt} className="jiangju-story-text">
        {at(listed('prompts'), phase.prompt)}
      </blockquote>
      <p className="muted">{t('advice')}</p>
    </>
  );
}
