import { at, type Seat, withCrowd } from '@standoff/rules';
import {
  type CowboysView,
  type Drop,
  ghostsOn,
  type RoulettePhase,
  type Shot,
  type Volley,
} from '@standoff/rules/cowboys';
import type { ReactNode } from 'react';
import {
  type CloseUp,
  gunfire,
  heldBreath,
  PAYOFF,
  type Scene,
  WIDE,
} from '../../ui/director/scene.ts';
import { spookCloseUp } from '../../ui/ring/spook.tsx';
import { boonGear } from './parts/costume.tsx';
import { defenceAgainst } from './parts/explain.ts';
import { cardOf } from './parts/tricks.tsx';
import { struckIn, turningOrder } from './queries.ts';
import { t } from './t.ts';

export function sceneOf(view: CowboysView): Scene {
  const { phase } = view;
  switch (phase.name) {
    case 'count':
      return heldBreath(turningOrder(view), 3_000);
    case 'spook':
      return spook(view, phase.drops);
    case 'roulette':
      return struckIn(phase).length > 0 ? redCard(phase) : WIDE;
    case 'volley':
      return volley(view, phase);
    case 'badge':
      return PAYOFF;
    default:
      return WIDE;
  }
}

/** A lone victim gets a close-up. Several share the wide shot. */
function spook(view: CowboysView, drops: readonly Drop[]): Scene {
  if (drops.length > 1) return WIDE;
  const { seat, card } = at(drops, 0);
  const ghosts = withCrowd(ghostsOn(view.cowboys, seat), view, seat);
  const closeUp = spookCloseUp({ ghosts, seat, reason: cardOf(card), word: t('ghost.boo') });
  return {
    shots: [
      { kind: 'closeUp', ms: 1_500, ...closeUp },
      { kind: 'wide', ms: 1_500 },
    ],
  };
}

function redCard({ turns, result }: RoulettePhase): Scene {
  const { seat, card } = at(turns, turns.length - 1);
  const loser = {
    seats: [seat],
    pose: 'struck',
    mood: 'shocked',
    guns: [],
    reason: cardOf(card),
  } as const;
  return gunfire({
    fired: [],
    struck: result === 'eliminated' ? [seat] : [],
    closeUp: { shooter: loser, word: t('zap'), bullet: null },
    ms: 3_500,
  });
}

/** Every shot shares the bang, and the oddest of them gets the close-up. */
function volley(view: CowboysView, { shots, eliminated }: Volley): Scene {
  if (shots.length === 0) return WIDE;
  const [best] = shots
    .filter((shot) => interestOf(view, shot) > 0)
    .toSorted((a, b) => interestOf(view, b) - interestOf(view, a));
  return gunfire({
    fired: shots.map(({ by }) => by),
    struck: eliminated.map(({ seat }) => seat),
    closeUp: best && closeUpOf(view, best, shots),
    bangMs: 1_300,
    ms: 3_000 + 900 * shots.length,
  });
}

function interestOf(view: CowboysView, shot: Shot): number {
  if (shot.mirrored) return 5;
  if (shot.fate !== 'hit') return Number(shot.fate !== 'wasted');
  const defence = defenceAgainst(view, shot);
  if (defence === 'deadman' || shot.by === shot.at) return 4;
  return defence === 'deflector' || defence === 'mirror' ? 3 : 2;
}

function closeUpOf(view: CowboysView, shot: Shot, shots: readonly Shot[]): CloseUp {
  const word = t('zap');
  const played = (seat: Seat): ReactNode => cardOf(at(view.cowboys, seat).card);
  if (shot.by === shot.at) {
    const guns = [{ side: 1, degrees: -118, isFiring: true }] as const;
    return { shooter: { seats: [shot.by], mood: 'shocked', guns }, word, bullet: null };
  }
  const defence = defenceAgainst(view, shot);
  const gear = defence && defence in boonGear ? boonGear[defence as keyof typeof boonGear] : null;
  const target = { seats: [shot.at], reason: played(shot.at), gear };
  const unharmed = { ...target, pose: 'standing', mood: 'smug' } as const;
  if (shot.mirrored) {
    return {
      shooter: { seats: [shot.by], mood: 'shocked' },
      target: unharmed,
      word: t('chips.mirrored'),
      bullet: 'returns',
    };
  }
  if (shot.fate === 'deflected' || shot.fate === 'cloaked') {
    return {
      shooter: { seats: [shot.by] },
      target: unharmed,
      word: t(`chips.${shot.fate}`),
      bullet: 'hits',
    };
  }
  const seats = shots
    .filter((each) => each.at === shot.at && each.by !== shot.at)
    .map(({ by }) => by);
  const shooter = {
    seats,
    reason: shot.plasma && played(shot.by),
    mood: defence === 'deadman' ? 'shocked' : 'glaring',
  } as const;
  return { shooter, target, word, bullet: 'hits' };
}
