import type { ReactNode } from 'react';
import { t } from '../locales/common.ts';
import type { Person } from './cast.ts';
import type { AnimalName } from './puppet/animals.tsx';
import type { Mood } from './puppet/Expression.tsx';
import { Portrait } from './puppet/Portrait.tsx';
import './name-tag.css';

interface Props extends Person {
  readonly mood?: Mood | undefined;
  /** In place of this look's own. */
  readonly animal?: AnimalName;
}

/** A player's face and name, in a line. */
export function NameTag({ look, name, isBot, mood, animal }: Props): ReactNode {
  return (
    <span className="name-tag">
      <Portrait look={look} mood={mood} animal={animal} />
      <bdi>{name}</bdi>
      {isBot && <BotTag />}
    </span>
  );
}

export function BotTag(): ReactNode {
  return <span className="bot-tag"> {t('bots.tag')} </span>;
}
