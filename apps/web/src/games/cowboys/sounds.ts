import { at } from '@standoff/rules';
import type { Cowboys, CowboysPhase } from '@standoff/rules/cowboys';
import {
  aim,
  click,
  powerDown,
  powerUp,
  rayGun,
  ricochet,
  spin,
} from '../../sound/effects/guns.ts';
import { bell, pluck } from '../../sound/effects/music.ts';
import { card, deal, moan } from '../../sound/effects/props.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, pitched, silence, softer, volley } from '../../sound/sound.ts';
import { tune, victory } from './music.ts';

const tensions: Record<CowboysPhase['name'], number | null> = {
  spin: 0,
  aim: 0.25,
  count: null,
  draw: 0.5,
  spook: 0.5,
  ready: 0.6,
  pick: 0.8,
  card: 0.8,
  roulette: 1,
  volley: null,
  badge: 0,
  over: null,
};

export const sounds: GameSounds<Cowboys> = {
  tune,
  victory,
  tension: ({ phase }) => tensions[phase.name],
  ofEvent(event) {
    switch (event.type) {
      case 'aimed':
        return softer(0.6, click);
      case 'counted':
        // The clock ticks the count.
        return silence;
      case 'drawn':
        return [...softer(2, volley(3, aim)), ...pluck(-3), ...pluck(4)];
      case 'haunted':
      case 'crowdHaunted':
        return softer(0.5, pitched(1.4, moan));
      case 'spooked':
        return [...moan, ...after(0.7, card)];
      case 'readied':
      case 'turned':
        return card;
      case 'resolved': {
        const [change] = event.changes;
        if (!change) return silence;
        if (change.type === 'aim') return after(0.2, aim);
        const harms = change.type === 'bulletDestroyed' || change.type === 'hacked';
        return after(0.2, harms ? pitched(1.6, powerDown) : powerUp);
      }
      case 'gambled':
        return [...card, ...after(0.2, click)];
      case 'fired': {
        if (event.shots.length === 0) return click;
        const glances = event.shots.some(({ fate, mirrored }) => mirrored || fate === 'deflected');
        return [
          ...volley(event.shots.length, rayGun),
          ...after(0.35, glances ? ricochet : silence),
        ];
      }
      case 'wounded':
      case 'eliminated':
        return event.cause === 'roulette' ? after(0.25, rayGun) : silence;
      case 'badgePassed':
        return [...bell(21, 0.9), ...after(0.3, deal)];
    }
  },
  ofTurn({ phase }) {
    if (phase.name === 'spin') return spin;
    if (phase.name !== 'volley') return silence;
    if (phase.eliminated.length > 0) return after(0.6, powerDown);
    if (phase.spared.length > 0) return after(0.9, powerUp);
    return phase.wounded.length > 0 ? after(0.6, pitched(2, powerDown)) : silence;
  },
  gunsOn: ({ cowboys }, seat) => cowboys.filter(({ alive, aim }) => alive && aim === seat).length,
  wounds: ({ settings, cowboys }, seat) => settings.lives - at(cowboys, seat).lives,
};
