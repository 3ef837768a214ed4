import type { DeedKind, Game } from '@standoff/rules';
import { aim, click, fall, gunshot, holster, ricochet } from '../../sound/effects/guns.ts';
import { bell } from '../../sound/effects/music.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { lobbyTune } from '../../sound/lobby-tune.ts';
import { after, type Sound, series } from '../../sound/sound.ts';

const deedSounds: Record<DeedKind, Sound> = {
  hit: gunshot,
  fell: after(0.4, fall),
  bluffed: click,
  dodged: ricochet,
  yielded: holster,
  targeted: aim,
};

/** The lobby's tune, a click as each turn begins, and a sound for each of the game's `deeds`. */
export function plainSounds(game: Game): GameSounds {
  return {
    tune: lobbyTune,
    victory: series(
      0.14,
      [0, 4, 7, 12].map((semitones) => bell(semitones)),
    ),
    tension: () => 0.5,
    ofEvent(event) {
      const kinds = new Set(game.deeds?.(event).map(({ kind }) => kind));
      return [...kinds].flatMap((kind) => deedSounds[kind]);
    },
    ofTurn: () => click,
    gunsOn: () => 0,
    wounds: (view, seat) => Number(game.isOut?.(view, seat) === true),
  };
}
