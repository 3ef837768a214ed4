import { at, type Seat, type TiebreakView } from '@standoff/rules';
import { type CloseUp, gunfire, heldBreath, type Scene, WIDE } from '../../ui/director/scene.ts';
import { duckInArms, duckOnHead } from './Duck.tsx';
import { fallenOf } from './queries.ts';
import { t } from './t.ts';

const atHat = [{ side: 1, degrees: -28, isFiring: true }] as const;

export function sceneOf(view: TiebreakView): Scene {
  const { phase, contenders, aims } = view;
  if (phase.name === 'count') return heldBreath(contenders, 1_200, 1_800);
  if (phase.name !== 'bang') return WIDE;
  return gunfire({
    fired: aims.map(({ by }) => by),
    struck: fallenOf(view),
    closeUp: closeUpOf(view, phase.prize, phase.survivors),
    bangMs: 1_100,
    ms: 5_000,
  });
}

/** The hat comes off the duck, or else the hider shows it to those who missed. */
function closeUpOf(
  { hider, aims }: TiebreakView,
  prize: Seat,
  survivors: readonly Seat[],
): CloseUp {
  const word = t('quack');
  if (at(survivors, 0) === hider) {
    return {
      shooter: { seats: aims.map(({ by }) => by), mood: 'shocked' },
      target: { seats: [hider], pose: 'standing', mood: 'smug', gear: duckInArms },
      word,
      bullet: 'returns',
    };
  }
  const wearer = { seats: [prize], pose: 'struck', gear: duckOnHead } as const;
  const finders = survivors.filter((seat) => seat !== prize);
  return finders.length > 0
    ? {
        shooter: { seats: finders, mood: 'gleeful', guns: atHat },
        target: wearer,
        word,
        bullet: null,
      }
    : { shooter: { ...wearer, mood: 'gleeful', guns: [] }, word, bullet: null };
}
