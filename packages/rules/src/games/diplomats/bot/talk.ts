import type { Talker } from '../../../engine/bot.ts';
import { beliefIn, type Rumour } from '../../../engine/bot-beliefs.ts';
import { at } from '../../../engine/index.ts';
import type { DiplomatsLine } from '../hooks.ts';
import { type Diplomats, type Nation, nations } from '../types.ts';
import type { PossibleDeal } from './odds.ts';
import { leaningOf } from './temperaments.ts';

const claims: Record<Nation, DiplomatsLine> = {
  russia: 'amRussian',
  france: 'amFrench',
  germany: 'amGerman',
  america: 'amAmerican',
};

function nationIn(line: DiplomatsLine): Nation | undefined {
  return nations.find((nation) => claims[nation] === line);
}

/**
 * How well a deal fits the talk, if a speaker who is not to be believed names any nation at all.
 */
export function plausibility(
  deal: PossibleDeal,
  rumours: readonly Rumour<DiplomatsLine>[],
): number {
  return deal.reduce((weight, nation, seat) => {
    const claim = rumours.findLast((rumour) => rumour.seat === seat && nationIn(rumour.line));
    if (!claim) return weight;
    const belief = claim.belief * (1 - beliefIn(rumours, 'liarTo', { to: seat }));
    return weight * ((1 - belief) / nations.length + (claim.line === claims[nation] ? belief : 0));
  }, 1);
}

export const talker: Talker<Diplomats, DiplomatsLine> = {
  chattiness: 0.7,
  occasion: ({ round }) => `${round}`,

  isTrue({ seat, line }, view) {
    const claimed = nationIn(line);
    const { nation } = at(view.diplomats, seat);
    return claimed && nation ? claimed === nation : null;
  },

  speak({ view, mine, seat, prompt, temperament }, random) {
    const { alive, nation } = at(view.diplomats, seat);
    if (view.phase.name !== 'table' || !alive) return null;
    const story =
      random.fraction() < leaningOf(temperament).honesty ? mine.nation : random.pick(nations);
    const gun = view.guns.find((held) => held && held.holder !== seat);
    if (temperament === 'hothead') {
      const claimant =
        prompt?.seat ?? view.diplomats.findIndex((one, other) => one.offering && other !== seat);
      if (claimant >= 0) return { line: 'liarTo', to: claimant };
    }
    if (temperament === 'coward' && !gun && nation === null) return { line: 'showCards' };
    // France can win by dying first, so a bot that claims France does not plead.
    if (gun && story !== 'france') return { line: 'lowerGunTo', to: gun.holder };
    if (prompt?.line === 'liarTo') return { line: 'liarTo', to: prompt.seat };
    return nation === null ? { line: claims[story] } : null;
  },
};
