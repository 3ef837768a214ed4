import { at } from '@standoff/rules';
import { type Heist, inWarehouse } from '@standoff/rules/heist';
import { aim, click, cock, fall, gunshot, holster, thud } from '../../sound/effects/guns.ts';
import {
  card,
  coins,
  deal,
  footsteps,
  gavel,
  knock,
  moan,
  siren,
} from '../../sound/effects/props.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, silence, softer, volley } from '../../sound/sound.ts';
import { tune, victory } from './music.ts';

export const sounds: GameSounds<Heist> = {
  tune,
  victory,
  tension({ phase, robbers }) {
    if (phase.name === 'bang' || phase.name === 'call') return null;
    if (phase.name !== 'talk') return 0;
    if (phase.warned) return 1;
    const aiming = robbers.filter(({ standing, aim }) => standing === 'in' && aim !== null);
    return 0.15 + (0.55 * aiming.length) / Math.max(1, inWarehouse(robbers).length);
  },
  ofEvent(event) {
    switch (event.type) {
      case 'hauled':
        return [...thud, ...after(0.05, softer(0.5, coins))];
      case 'played':
      case 'proposed':
        return card;
      case 'aimed':
        return aim;
      case 'holstered':
        return holster;
      case 'fled':
        return footsteps;
      case 'stayed':
      case 'accepted':
        return knock;
      case 'haunted':
      case 'crowdHaunted':
        return moan;
      case 'stole':
      case 'crowdStole':
        return after(0.7, softer(0.25, moan));
      case 'warned':
        return siren;
      case 'bang':
        return [...gavel, ...after(0.4, volley(3, cock))];
      case 'shot':
        // Several may share a number, so the turn sounds them as one volley.
        return silence;
      case 'paid':
        return event.shares.some((share) => share > 0) ? coins : silence;
    }
  },
  ofTurn({ phase }) {
    if (phase.name === 'talk') return phase.warned ? silence : after(0.4, deal);
    if (phase.name === 'layLow') return softer(0.4, siren);
    if (phase.name !== 'call') return silence;
    const fired = phase.draws.filter(({ result }) => result === 'fired').length;
    return fired > 0 ? [...volley(fired, gunshot), ...after(0.45, fall)] : click;
  },
  gunsOn: ({ robbers }, seat) =>
    robbers.filter(({ standing, aim }) => standing === 'in' && aim === seat).length,
  wounds: ({ robbers }, seat) => Number(at(robbers, seat).standing === 'shot'),
};
