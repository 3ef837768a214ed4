import { at, type Seat, seatsWhere } from '@standoff/rules';
import { type DuelGame, type DuelView, fires } from '@standoff/rules/duel';
import { type CloseUp, gunfire, heldBreath, type Scene, WIDE } from '../../ui/director/scene.ts';
import { actingOf } from './parts/acting.tsx';
import { liveBouts } from './parts/knockout/bouts.ts';
import { Chambers } from './parts/Tally.tsx';
import { t } from './t.ts';

/** One duel, and the seats of its two sides. */
interface Pair {
  readonly duel: DuelView;
  readonly seats: readonly Seat[];
}

export function sceneOf(view: DuelGame['publicView']): Scene {
  const pairs = 'ties' in view ? liveBouts(view) : [{ duel: view, seats: [0, 1] }];
  if (view.phase === 'reveal') return reveal(pairs);
  const isTense =
    view.phase === 'choose' && pairs.some(({ duel }) => view.round === 1 || canEndNow(duel));
  return isTense
    ? heldBreath(
        pairs.flatMap(({ seats }) => seats),
        1_200,
        1,
      )
    : WIDE;
}

function canEndNow({ duellists, settings }: DuelView): boolean {
  return duellists.some(({ hits, energy }) => energy > 0 && hits === settings.target - 1);
}

/** Of several duels at once, only one that has just been won gets the close-up. */
function reveal(pairs: readonly Pair[]): Scene {
  const plays = pairs.flatMap(({ duel, seats }) =>
    (duel.plays ?? []).map((play, side) => ({
      ...play,
      seat: at(seats, side),
      rival: at(seats, 1 - side),
    })),
  );
  const fired = plays.filter(({ move }) => fires(move)).map(({ seat }) => seat);
  if (fired.length === 0) return WIDE;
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
