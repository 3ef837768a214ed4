import { at } from '@standoff/rules';
import { FULL_TENSION, type Jiangju } from '@standoff/rules/jiangju';
import {
  aim,
  click,
  cock,
  fall,
  gunshot,
  holster,
  powerDown,
  ricochet,
} from '../../sound/effects/guns.ts';
import { bell, gong, pluck } from '../../sound/effects/music.ts';
import { deal, doves, knock, moan, siren, thunder, tick } from '../../sound/effects/props.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, series, silence, softer, volley } from '../../sound/sound.ts';
import { tune, victory } from './music.ts';

export const sounds: GameSounds<Jiangju> = {
  tune,
  victory,
  tension({ phase, players }) {
    switch (phase.name) {
      case 'draw':
      case 'drawn':
        return 0.2;
      case 'standoff':
      case 'answers':
      case 'lastGun': {
        const filled = players.reduce((total, { track }) => total + track, 0);
        return 0.3 + (0.7 * filled) / (players.length * FULL_TENSION);
      }
      case 'dark':
        return 1;
      case 'breath':
      case 'bang':
        return null;
      default:
        return 0;
    }
  },
  ofEvent(event) {
    switch (event.type) {
      case 'aimed':
        return aim;
      case 'lowered':
        return holster;
      case 'cocked':
        return cock;
      case 'usedPower':
        return series(
          0.05,
          [9, 12, 14, 16, 21].map((pitch) => softer(0.6, pluck(pitch))),
        );
      case 'sirens':
        return siren;
      case 'stayed':
        return knock;
      case 'drawn':
        return [...volley(4, aim), ...softer(0.6, thunder)];
      case 'dossier':
        // Only its reader is told.
        return silence;
      case 'lightsOut':
        return [...powerDown, ...thunder];
      case 'bang':
        if (event.shots.length === 0) return click;
        return [
          ...volley(event.shots.length, gunshot),
          ...after(0.6, volley(event.killed.length, fall)),
          ...after(0.9, doves),
        ];
      case 'haunted':
      case 'crowdHaunted':
        return moan;
      case 'scored':
        return bell(event.line.points > 0 ? 16 : -2, 0.9);
      case 'awarded':
        return event.award.taker ? [...gong, ...doves] : gong;
      case 'flowers':
        return series(
          0.18,
          [12, 14, 16, 19, 21, 24].map((pitch) => softer(0.7, bell(pitch))),
        );
    }
  },
  ofTurn({ phase }) {
    if (phase.name === 'look') return deal;
    if (phase.name === 'scene' || phase.name === 'ending') return gong;
    if (phase.name === 'haunting') return softer(0.5, moan);
    if (phase.name === 'roles') return deal;
    if (phase.name === 'breath') return phase.dark ? tick : silence;
    return phase.name === 'bang' && phase.saved.length > 0 ? after(0.3, ricochet) : silence;
  },
  gunsOn: ({ players }, seat) =>
    players.flatMap(({ guns }) => guns).filter((gun) => gun.aim === seat).length,
  wounds: ({ players }, seat) => Number(!at(players, seat).alive),
};
