import type { ReactNode } from 'react';
import { t } from '../locales/common.ts';
import type { Person } from './cast.ts';
import './emblem.css';

/** One for each of a table's players. Each has its own shape, so colour is never the only sign. */
const looks = {
  star: ['#ffc93c', 'M12 1l3 7.4 8 .6-6.2 5.2 2 7.8L12 17.7 5.2 22l2-7.8L1 9l8-.6z'],
  moon: ['#6cc6ff', 'M14 2a10 10 0 1 0 8 14A8.5 8.5 0 0 1 14 2z'],
  flame: ['#ff7a5c', 'M12 1c1 5 8 7 8 14a8 8 0 0 1-16 0c0-3 1.5-5 3-6 0 2 1 3 2 3 0-4 0-8 3-11z'],
  cactus: [
    '#7fdc72',
    'M9.5 23v-7H7a4 4 0 0 1-4-4V8a1.8 1.8 0 0 1 3.6 0v4.4h2.9V3.5a2.5 2.5 0 0 1 5 0v6.9h2.9V6A1.8 1.8 0 0 1 21 6v4a4 4 0 0 1-4 4h-2.5v9z',
  ],
  crown: ['#c9a0ff', 'M1 6l6 5 5-8 5 8 6-5-3 14H4z'],
  heart: [
    '#ff9fcb',
    'M12 22C5 16 1.5 13 1.5 8.5A5.4 5.4 0 0 1 12 6.5a5.4 5.4 0 0 1 10.5 2C22.5 13 19 16 12 22z',
  ],
  bolt: ['#4fe0cf', 'M15 0L3.5 14H10l-2 10L20.5 9H13.5z'],
  horseshoe: ['#ffa53d', 'M3 2h6v3c-4 6-2 12 3 12s7-6 3-12V2h6v3h-1c5 10 0 17-8 17S-1 15 4 5H3z'],
  key: [
    '#f4efe4',
    'M12 1a6 6 0 0 0-2 11.6V23h8v-3h-4v-1.5h3v-3h-3v-2.9A6 6 0 0 0 12 1zm0 3.7a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6z',
  ],
  gem: ['#93a4ff', 'M6 3h12l5 6H1zM1.5 11h21L12 23z'],
  bell: [
    '#d9e85a',
    'M12 1c5 1 7 4 7 10 0 3 1 5 3 7H2c2-2 3-4 3-7 0-6 2-9 7-10zM9 19.5h6a3 3 0 0 1-6 0z',
  ],
  fish: [
    '#9fe3f0',
    'M23 12c-4 8-12 8-16 2l-6 4V6l6 4c4-6 12-6 16 2zm-6-2.7a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  ],
  hat: [
    '#d9a679',
    'M6 13l1.5-9L12 5.5 16.5 4 18 13zM0 12c3 3 7 3 12 3s9 0 12-3c-1 6-6 7.5-12 7.5S1 18 0 12z',
  ],
  eye: [
    '#f07ff0',
    'M0 12c6-10 18-10 24 0-6 10-18 10-24 0zm12-5a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0 2.5a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5z',
  ],
  pine: ['#4fc08d', 'M12 0l6.5 9h-3l6.5 10h-8v4h-4v-4H2L8.5 9h-3z'],
  hourglass: ['#b9bfc9', 'M4 2h16v3l-6 7 6 7v3H4v-3l6-7-6-7z'],
} as const;

const inOrder = Object.values(looks);

export function colourOf(look: number): string {
  return (inOrder[look] ?? looks.star)[0];
}

export function Emblem({ look }: { readonly look: number }): ReactNode {
  const [colour, shape] = inOrder[look] ?? looks.star;
  return (
    <svg className="emblem" viewBox="-7 -7 38 38" aria-hidden="true">
      <circle cx="12" cy="12" r="19" fill={colour} />
      <path d={shape} fill="#1a1210" fillRule="evenodd" />
    </svg>
  );
}

/** A player's emblem and name, in a line. */
export function NameTag({ look, name, isBot }: Person): ReactNode {
  return (
    <span className="name-tag">
      <Emblem look={look} />
      <bdi>{name}</bdi>
      {isBot && <BotTag />}
    </span>
  );
}

export function BotTag(): ReactNode {
  return <span className="bot-tag"> {t('bots.tag')} </span>;
}
