import { at } from '@standoff/rules';
import type { Duel, Play } from '@standoff/rules/duel';
import { cannon, click, cock, fall, gunshot, holster, ricochet } from '../../sound/effects/guns.ts';
import { bell, note, pluck } from '../../sound/effects/music.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, type Sound, series, silence } from '../../sound/sound.ts';

const moves = { charge: cock, guard: holster, blast: gunshot, overcharge: cannon };
/** As long as a shot takes to cross the street. */
const FLIGHT_SECONDS = 0.25;
const MOST_ENERGY = 6;

/** Wind down an empty street, and a slow guitar. */
export const sounds: GameSounds<Duel> = {
  bed: {
    drones: [
      {
        wave: 'noise',
        filter: { type: 'bandpass', hz: [480], q: 3 },
        tremolo: { hz: 0.13, depth: 0.8 },
        gain: 0.7,
      },
      { wave: 'triangle', hz: [note(-20)], gain: 0.1, from: 0.1 },
      { wave: 'sine', hz: [note(23)], tremolo: { hz: 5.5, depth: 0.6 }, gain: 0.04, from: 0.6 },
    ],
    steps: [
      pluck(-8, 2),
      silence,
      pluck(-1, 1.5),
      pluck(-5, 2),
      silence,
      pluck(-7, 2),
      silence,
      silence,
    ],
    stepSeconds: [0.9, 0.42],
  },
  tension({ phase, duellists, settings }) {
    if (phase !== 'choose') return null;
    const energy = duellists.reduce((total, duellist) => total + duellist.energy, 0);
    const lead = Math.max(...duellists.map(({ hits }) => hits));
    return (Math.min(1, energy / MOST_ENERGY) + (lead + 1) / settings.target) / 2;
  },
  ofEvent: (event) => (event.type === 'locked' ? click : exchange(event.plays)),
  ofTurn: ({ phase, round }) => (phase === 'choose' && round === 1 ? bell(-1, 3) : silence),
  // Both guns are drawn throughout.
  gunsOn: () => 0,
  wounds: ({ duellists }, seat) => at(duellists, 1 - seat).hits,
};

function exchange(plays: readonly Play[]): Sound {
  const made = series(
    0.06,
    plays.map(({ move }) => moves[move]),
  );
  if (plays.every(({ move }) => move === 'charge' || move === 'guard')) return made;
  return [...made, ...after(FLIGHT_SECONDS, plays.some(({ hit }) => hit) ? fall : ricochet)];
}
