import { at, type Seat, seatsWhere } from '@standoff/rules';
import {
  type DuelGame,
  type DuelView,
  FRIGHTS_TO_SPOOK,
  fires,
  type TournamentView,
} from '@standoff/rules/duel';
import { type CloseUp, gunfire, heldBreath, type Scene, WIDE } from '../../ui/director/scene.ts';
import { spookCloseUp } from '../../ui/ring/spook.tsx';
import { actingOf } from './parts/acting.tsx';
import { Frights } from './parts/Ghosts.tsx';
import { Chambers } from './parts/Tally.tsx';
import {
  type Bout,
  featuredBouts,
  isHeat,
  liveBouts,
  MOST_STREETS,
  type Spook,
  spookIn,
} from './parts/tournament/bouts.ts';
import { t } from './t.ts';

/** One duel, and the seats of its two sides. */
interface Pair {
  readonly duel: DuelView;
  readonly seats: readonly Seat[];
}

export function sceneOf(view: DuelGame['publicView']): Scene {
  if ('ties' in view) return sceneOfBouts(view, liveBouts(view));
  const pairs = [{ duel: view, seats: [0, 1] }];
  if (view.phase === 'reveal') return reveal(pairs, null);
  return view.phase === 'choose' && (view.round === 1 || canEndNow(view)) ? eyesOf(pairs) : WIDE;
}

/** The shots for some of a tournament's live duels: all of them on the stage, and one on a phone. */
export function sceneOfBouts(view: TournamentView, bouts: readonly Bout[]): Scene {
  // With other duels on show, a spook is seen only in its own street.
  const [only, other] = bouts;
  if (view.phase === 'reveal') return reveal(bouts, only && !other ? spookIn(only) : null);
  // Nearly any round can end a league's heat, and a held breath for each would wear thin.
  const mayEnd = !isHeat(view, view.stage) && bouts.some(({ duel }) => canEndNow(duel));
  if (view.phase !== 'choose' || !(view.round === 1 || mayEnd)) return WIDE;
  return eyesOf(bouts.length > MOST_STREETS ? featuredBouts(view) : bouts);
}

function eyesOf(pairs: readonly Pair[]): Scene {
  return heldBreath(
    pairs.flatMap(({ seats }) => seats),
    1_200,
    1,
  );
}

function canEndNow({ duellists, settings }: DuelView): boolean {
  return duellists.some(({ hits, energy }) => energy > 0 && hits === settings.target - 1);
}

/** Of several duels at once, only one that has just been won gets the close-up. */
function reveal(pairs: readonly Pair[], spook: Spook | null): Scene {
  const plays = pairs.flatMap(({ duel, seats }) =>
    (duel.plays ?? []).map((play, side) => ({
      ...play,
      seat: at(seats, side),
      rival: at(seats, 1 - side),
    })),
  );
  const fired = plays.filter(({ move }) => fires(move)).map(({ seat }) => seat);
  if (fired.length === 0) return spook ? spookScene(spook) : WIDE;
  const struck = plays.filter(({ hit }) => hit).map(({ rival }) => rival);
  const hits = pairs.filter(({ duel }) => duel.plays?.some(({ hit }) => hit));
  const won = hits.find(({ duel }) => isWon(duel));
  const best = won ?? hits[0];
  return gunfire({
    fired,
    struck,
    closeUp: best && closeUpOf(best),
    isMinor: pairs.length > 1 && !won,
    ms: struck.length > 0 ? 3_200 : 2_000,
  });
}

function spookScene({ seat, ghosts }: Spook): Scene {
  const reason = <Frights frights={FRIGHTS_TO_SPOOK} />;
  const closeUp = spookCloseUp({ ghosts, seat, reason, word: t('noises.boo') });
  return {
    shots: [
      { kind: 'wide', ms: 700 },
      { kind: 'closeUp', ms: 1_300, ...closeUp },
      { kind: 'wide', ms: 1_200 },
    ],
  };
}

function isWon({ duellists, settings }: DuelView): boolean {
  return duellists.some(({ hits }) => hits >= settings.target);
}

function closeUpOf({ duel, seats }: Pair): CloseUp {
  const plays = duel.plays ?? [];
  const side = at(
    seatsWhere(plays, ({ hit }) => hit === true),
    0,
  );
  const isOvercharge = at(plays, side).move === 'overcharge';
  return {
    shooter: { seats: [at(seats, side)], reason: <Chambers energy={isOvercharge ? 3 : 1} /> },
    target: { seats: [at(seats, 1 - side)], ...actingOf(duel, 1 - side, -1, true), pose: 'struck' },
    word: t(at(plays, 1 - side).move === 'guard' ? 'noises.crack' : 'noises.bang'),
    bullet: 'hits',
  };
}
