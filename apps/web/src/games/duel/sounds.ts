import { at, sum } from '@standoff/rules';
import { type DuelGame, type DuelView, fires, type Round } from '@standoff/rules/duel';
import { cannon, click, cock, fall, gunshot, holster, ricochet } from '../../sound/effects/guns.ts';
import { bell } from '../../sound/effects/music.ts';
import type { GameSounds } from '../../sound/game-sounds.ts';
import { after, type Sound, series, silence, softer } from '../../sound/sound.ts';
import { tune, victory } from './music.ts';
import { boutsOf, liveBouts } from './parts/tournament/bouts.ts';

const moves = { charge: cock, guard: holster, blast: gunshot, overcharge: cannon };
/** As long as a shot takes to cross the street. */
const FLIGHT_SECONDS = 0.25;
const MOST_ENERGY = 6;

const moan: Sound = [
  {
    wave: 'sine',
    hz: [330, 520, 470, 260],
    tremolo: { hz: 7, depth: 0.4 },
    gain: 0.2,
    attack: 0.15,
    hold: 0.2,
    decay: 0.5,
  },
];

export const sounds: GameSounds<DuelGame> = {
  tune,
  victory,
  tension(view) {
    if (view.phase !== 'choose') return null;
    const duels = 'ties' in view ? liveBouts(view).map(({ duel }) => duel) : [view];
    return Math.max(...duels.map(tensionOf));
  },
  ofEvent(event) {
    if (event.type === 'locked') return click;
    if (event.type === 'haunted' || event.type === 'crowdHaunted') return softer(0.4, moan);
    if (event.type === 'revealed') return exchange(event.plays);
    if (event.type !== 'volley') return silence;
    // Eight duels at once would be only noise, so the liveliest is heard for them all.
    const rounds = event.exchanges.map(({ plays }) => plays);
    const liveliest = exchange(rounds.reduce((a, b) => (drama(b) > drama(a) ? b : a)));
    const isSpooky = rounds.flat().some(({ spooked }) => spooked);
    return isSpooky ? [...liveliest, ...after(0.6, moan)] : liveliest;
  },
  ofTurn: ({ phase, round }) => (phase === 'choose' && round === 1 ? bell(-1, 3) : silence),
  // Both guns are drawn throughout.
  gunsOn: () => 0,
  wounds(view, seat) {
    if (!('ties' in view)) return at(view.duellists, 1 - seat).hits;
    const mine = boutsOf(view).filter(({ seats }) => seats.includes(seat));
    return sum(mine.map(({ seats, duel }) => at(duel.duellists, 1 - seats.indexOf(seat)).hits));
  },
};

function tensionOf({ duellists, settings }: DuelView): number {
  const energy = sum(duellists.map((duellist) => duellist.energy));
  const lead = Math.max(...duellists.map(({ hits }) => hits));
  return (Math.min(1, energy / MOST_ENERGY) + (lead + 1) / settings.target) / 2;
}

function drama(plays: Round): number {
  return plays.some(({ hit }) => hit) ? 2 : Number(plays.some(({ move }) => fires(move)));
}

function exchange(plays: Round): Sound {
  const made = series(
    0.06,
    plays.map(({ move }) => moves[move]),
  );
  if (plays.every(({ move }) => move === 'charge' || move === 'guard')) return made;
  return [...made, ...after(FLIGHT_SECONDS, plays.some(({ hit }) => hit) ? fall : ricochet)];
}
