import type { Observation, Talker } from '../../../engine/bot.ts';
import { beliefIn, type Line } from '../../../engine/bot-beliefs.ts';
import { at, type Seat, seatsWhere } from '../../../engine/index.ts';
import type { Temperament } from '../../../engine/temperament.ts';
import type { HeistLine } from '../hooks.ts';
import { inWarehouse, playsFromHands } from '../queries.ts';
import type { Heist } from '../types.ts';
import { chanceToFireFirst } from './odds.ts';

const FALSE_BOAST = 0.4;
/** A bot puts its gun away for a speaker whom it believes at least this far. */
const TRUST_TO_DISARM = 0.5;

/** How much faster than a stranger's each seat's card is said to be, from -1 to 1. */
export function claimedSpeeds({ view, mine, rumours }: Observation<Heist, HeistLine>): number[] {
  const aceIsMine = mine.card === 1 && !playsFromHands(view);
  return view.robbers.map((_, from) => {
    const ace = aceIsMine ? 0 : beliefIn(rumours, 'holdAce', { from });
    const doubt = beliefIn(rumours, 'bluffingTo', { to: from });
    return (ace - beliefIn(rumours, 'holdSlow', { from })) * (1 - doubt);
  });
}

/** The notes by which the talk makes a target better or worse. */
export function talkBonus(
  { view, seat, rumours }: Observation<Heist, HeistLine>,
  target: Seat,
): number {
  const toMe = { from: target, to: seat };
  const peaceable = at(view.robbers, target).aim !== seat;
  return (
    3 * beliefIn(rumours, 'gangUpTo', { to: target }) +
    2 * beliefIn(rumours, 'gangUpTo', toMe) -
    2 * beliefIn(rumours, 'lowerGunTo', toMe) -
    (peaceable ? 5 * beliefIn(rumours, 'truceTo', toMe) : 0)
  );
}

/** Someone whose own gun is down has called for peace, and no gun is on me. */
export function joinsPeace({ view, seat, rumours }: Observation<Heist, HeistLine>): boolean {
  const leads = (from: Seat): boolean =>
    at(view.robbers, from).aim === null &&
    beliefIn(rumours, 'gunsDown', { from }) >= TRUST_TO_DISARM;
  return view.robbers.every(({ aim }) => aim !== seat) && inWarehouse(view.robbers).some(leads);
}

/** A hothead boasts, a coward pleads, and a schemer turns the table on someone else. */
function lineInCharacter(
  temperament: Temperament,
  threat: Seat | undefined,
  aim: Seat | null,
): Line<HeistLine> | null {
  switch (temperament) {
    case 'hothead':
      return threat === undefined ? { line: 'holdAce' } : { line: 'bluffingTo', to: threat };
    case 'coward':
      return threat === undefined ? { line: 'gunsDown' } : { line: 'lowerGunTo', to: threat };
    case 'schemer':
      if (threat !== undefined && threat !== aim) return { line: 'truceTo', to: threat };
      return aim === null ? null : { line: 'gangUpTo', to: aim };
  }
}

export const talker: Talker<Heist, HeistLine> = {
  chattiness: 0.6,
  occasion: ({ round, miniRound }) => `${round} ${miniRound}`,

  isTrue({ seat, line, to }, view) {
    const { aim, card } = at(view.robbers, seat);
    if (line === 'gunsDown') return view.phase.name === 'bang' ? aim === null : null;
    if (line === 'truceTo') return view.phase.name === 'bang' ? aim !== to : null;
    if (card === null) return null;
    if (line === 'holdAce') return card === 1;
    return line === 'holdSlow' ? chanceToFireFirst(card, view.highestCard) <= 0.5 : null;
  },

  speak({ view, mine, seat, prompt, temperament }, random) {
    const { standing, aim } = at(view.robbers, seat);
    if (view.phase.name !== 'talk' || standing !== 'in') return null;
    const boasts = random.fraction() < FALSE_BOAST || (mine.card ?? mine.hand[0]) === 1;
    if (prompt?.line === 'truceTo') {
      return aim === prompt.seat ? null : { line: 'truceTo', to: prompt.seat };
    }
    const threats = seatsWhere(view.robbers, (robber) => robber.aim === seat);
    const threat = prompt?.seat ?? threats[0];
    if (temperament) return lineInCharacter(temperament, threat, aim);
    if (threat === undefined) return aim === null ? null : { line: 'gangUpTo', to: aim };
    if (boasts) return { line: 'holdAce' };
    if (!threats.includes(threat)) return { line: 'bluffingTo', to: threat };
    return { line: aim === threat ? 'lowerGunTo' : 'truceTo', to: threat };
  },
};
