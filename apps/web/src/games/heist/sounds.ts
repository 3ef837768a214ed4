import { at } from '@standoff/rules';
import { type Heist, inWarehouse } from '@standoff/rules/heist';
import { aim, click, cock, fall, gunshot, holster, thud } from '../../sound/effects/guns.ts';
import { note, pluck } from '../../sound/effects/music.ts';
import {
  card,
  coins,
  deal,
  footsteps,
  gavel,
  knock,
  siren,
  tick,
} from '../../sound/effects/props.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, pitched, silence, softer, volley } from '../../sound/sound.ts';

/** The hum of one lamp, and a bass that walks on tiptoe. */
export const sounds: GameSounds<Heist> = {
  bed: {
    drones: [
      { wave: 'sawtooth', hz: [note(-22)], filter: { type: 'lowpass', hz: [320] }, gain: 0.07 },
      {
        wave: 'sawtooth',
        hz: [note(2)],
        filter: { type: 'lowpass', hz: [900] },
        tremolo: { hz: 7, depth: 0.7 },
        gain: 0.05,
        from: 0.35,
      },
      {
        wave: 'sawtooth',
        hz: [note(15)],
        filter: { type: 'lowpass', hz: [1_800] },
        tremolo: { hz: 9, depth: 0.7 },
        gain: 0.04,
        from: 0.7,
      },
    ],
    steps: [-22, -19, -17, -16, -15, -19, -17, -23].flatMap((pitch) => [
      softer(1.6, pluck(pitch, 0.7)),
      softer(0.2, pitched(2.5, tick)),
    ]),
    stepSeconds: [0.42, 0.2],
  },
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
