import {
  type GameTypes,
  isTiebreakEvent,
  type TiebreakEvent,
  type TiebreakView,
  type WithTiebreak,
} from '@standoff/rules';
import { aim, cock, fall, gunshot, ricochet } from '../../sound/effects/guns.ts';
import { gong } from '../../sound/effects/music.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, type Sound, series, silence, softer, volley } from '../../sound/sound.ts';
import { fallenOf } from './queries.ts';

/** A reed, through a beak that closes. */
const quack: Sound = [
  {
    wave: 'sawtooth',
    hz: [290, 310, 220],
    filter: { type: 'bandpass', hz: [1_500, 1_100, 750], q: 4 },
    gain: 0.5,
    attack: 0.015,
    hold: 0.08,
    decay: 0.14,
  },
];

const tensions: Record<TiebreakView['phase']['name'], number | null> = {
  tied: null,
  hide: 0.7,
  aim: 1,
  count: null,
  bang: null,
  over: null,
};

export function withTiebreakSounds<T extends GameTypes>(
  sounds: GameSounds<T>,
): GameSounds<WithTiebreak<T>> {
  return {
    ...sounds,
    tension: (view) => (view.tiebreak ? tensions[view.tiebreak.phase.name] : sounds.tension(view)),
    ofEvent: (event) => (isTiebreakEvent(event) ? soundOf(event) : sounds.ofEvent(event)),
    ofTurn: (view) => (view.tiebreak ? silence : sounds.ofTurn(view)),
    gunsOn: (view, seat) =>
      view.tiebreak?.aims.filter(({ at }) => at === seat).length ?? sounds.gunsOn(view, seat),
    wounds: (view, seat) =>
      sounds.wounds(view, seat) +
      Number(view.tiebreak !== undefined && fallenOf(view.tiebreak).includes(seat)),
  };
}

function soundOf(event: TiebreakEvent): Sound {
  switch (event.what) {
    case 'tied':
      return [...gong, ...after(1, quack)];
    case 'hidden':
      return softer(0.4, quack);
    case 'aimed':
      return aim;
    case 'count':
      return after(0.2, cock);
    case 'fired': {
      const misses = event.aims.some(({ at }) => at !== event.prize);
      return [
        ...volley(event.aims.length, gunshot),
        ...after(0.35, misses ? ricochet : silence),
        ...after(1.2, series(0.24, [quack, quack])),
        ...after(2.9, fall),
      ];
    }
  }
}
