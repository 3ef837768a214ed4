import { at } from '@standoff/rules';
import { type HeistView, inWarehouse, type Shot } from '@standoff/rules/heist';
import { Card } from '../../ui/Card.tsx';
import {
  type CloseUp,
  gunfire,
  heldBreath,
  PAYOFF,
  type Scene,
  WIDE,
} from '../../ui/director/scene.ts';
import { t } from './t.ts';

const CALL_MS = 3_500;
/** At a larger table, only the shots that matter get a close-up. */
const FEW_ROBBERS = 5;

export function sceneOf(view: HeistView): Scene {
  const { phase, robbers } = view;
  switch (phase.name) {
    case 'bang':
      return {
        shots: [{ kind: 'bang', ms: 700 }, ...heldBreath(inWarehouse(robbers), 1_100).shots],
      };
    case 'call':
      return call(view, phase.number);
    case 'payout':
      return PAYOFF;
    default:
      return WIDE;
  }
}

function call(view: HeistView, number: number): Scene {
  const shots = view.shots.filter(({ card }) => card === number);
  if (shots.length === 0) return WIDE;
  const earlier = view.shots.filter(({ card }) => card < number);
  const felling = shots.filter((shot) => earlier.every((each) => each.at !== shot.at));
  const best = felling.find((shot) => earlier.length === 0 || matters(view, shot));
  return gunfire({
    fired: shots.map(({ by }) => by),
    struck: felling.map((shot) => shot.at),
    closeUp: closeUpOf(view, best ?? at(shots, 0)),
    isMinor: !best,
    ms: CALL_MS,
  });
}

/** It settles a private quarrel, or brings down the richest. */
function matters({ robbers }: HeistView, shot: Shot): boolean {
  const { aim, notes } = at(robbers, shot.at);
  const isRichest = robbers.every((robber, seat) => seat === shot.at || robber.notes < notes);
  return robbers.length <= FEW_ROBBERS || aim === shot.by || isRichest;
}

/** The target's card is still face down unless it was called first. */
function closeUpOf({ robbers }: HeistView, shot: Shot): CloseUp {
  return {
    shooter: { seats: [shot.by], reason: <Card>{shot.card}</Card> },
    target: { seats: [shot.at], reason: <Card>{at(robbers, shot.at).card}</Card> },
    word: t('bang'),
    bullet: 'hits',
  };
}
