import type { Talker } from '../../../engine/bot.ts';
import { beliefIn, type Rumour } from '../../../engine/bot-beliefs.ts';
import { at } from '../../../engine/index.ts';
import type { DiplomatsLine } from '../hooks.ts';
import { type Diplomats, type Nation, nations } from '../types.ts';
import type { PossibleDeal } from './odds.ts';

const claims: Record<Nation, DiplomatsLine> = {
  russia: 'amRussian',
  france: 'amFrench',
  germany: 'amGerman',
  america: 'amAmerican',
};

const HONESTY = 0.5;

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

  speak({ view, mine, seat, prompt }, random) {
    const { alive, nation } = at(view.diplomats, seat);
    if (view.phase.name !== 'table' || !alive) return null;
    const story = random.fraction() < HONESTY ? mine.nation : random.pick(nations);
    const gun = view.guns.find((held) => held && held.holder !== seat);
    // France can win by dying first, so a bot that claims France does not plead.
    if (gun && story !== 'france') return { line: 'lowerGunTo', to: gun.holder };
    if (prompt?.line === 'liarTo') return { line: 'liarTo', to: prompt.seat };
    return nation === null ? { line: claims[story] } : null;
  },
};
