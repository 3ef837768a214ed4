import { at } from '@standoff/rules';
import type { Diplomats } from '@standoff/rules/diplomats';
import { aim, cock, fall, gunshot, holster } from '../../sound/effects/guns.ts';
import { bell } from '../../sound/effects/music.ts';
import { card, deal, gavel, knock, moan } from '../../sound/effects/props.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, pitched, silence, softer } from '../../sound/sound.ts';
import { tune, victory } from './music.ts';

export const sounds: GameSounds<Diplomats> = {
  tune,
  victory,
  tension({ phase, guns, kills }) {
    if (phase.name === 'look') return 0;
    if (phase.name !== 'table') return null;
    const held = guns.filter((gun) => gun !== null);
    const ready = held.filter((gun) => gun.ready);
    return Math.min(1, 0.1 + 0.3 * held.length + 0.15 * (ready.length + kills.length));
  },
  ofEvent(event) {
    switch (event.type) {
      case 'offered':
        return event.on ? knock : pitched(0.75, knock);
      case 'grabbed':
        return [...pitched(0.6, knock), ...softer(1.5, aim)];
      case 'countered':
        return [...pitched(0.8, knock), ...softer(1.5, pitched(1.3, aim))];
      case 'haunted':
      case 'crowdHaunted':
        return softer(0.7, moan);
      case 'readied':
        return cock;
      case 'returned':
        return event.reason === 'fired' || event.reason === 'died' ? silence : holster;
      case 'consented':
        return bell(24, 1);
      case 'turned':
        return softer(0.6, card);
      case 'shot':
        return [...gunshot, ...after(0.45, fall)];
      case 'judged':
        return gavel;
    }
  },
  ofTurn: ({ phase }) => (phase.name === 'look' ? deal : silence),
  // A gun that was grabbed could be for anyone.
  gunsOn: ({ guns, diplomats }, seat) =>
    at(diplomats, seat).alive
      ? guns.filter((gun) => gun && gun.holder !== seat && (gun.against ?? seat) === seat).length
      : 0,
  wounds: ({ diplomats }, seat) => Number(!at(diplomats, seat).alive),
};
