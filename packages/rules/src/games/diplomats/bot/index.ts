import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Observation,
  thinkingDelay,
} from '../../../engine/bot.ts';
import { beliefIn } from '../../../engine/bot-beliefs.ts';
import { at, type Random, type Seat, seatsWhere, sum } from '../../../engine/index.ts';
import type { DiplomatsLine } from '../hooks.ts';
import { diplomats } from '../index.ts';
import { gunOf } from '../queries.ts';
import type { Diplomats, DiplomatsAction } from '../types.ts';
import { possibleDeals, SOMEONE, worthOf } from './odds.ts';
import { plausibility, talker } from './talk.ts';
import { leaningOf } from './temperaments.ts';

/** How often each seat has shot me in this match. */
type Grudges = readonly number[];

interface Personality {
  /** By how much of a round it may misjudge a shot. */
  readonly noise: number;
  /** The part of a round that it would give up to repay a shot. */
  readonly spite: number;
}

const personalities: Record<Exclude<CommonLevel, 'random'>, Personality> = {
  easy: { noise: 1.5, spite: 0.4 },
  normal: { noise: 0.5, spite: 0.15 },
  hard: { noise: 0.01, spite: 0.01 },
};

/** A bot that has acted this often in a round stops posturing, and shoots. So every round ends. */
const ACTS_BEFORE_SHOOTING = 4;
/** The part of a round that it would give up to spare someone whose plea it wholly believed. */
const MERCY = 0.3;

export const diplomatsBot: Bot<Diplomats, Grudges, CommonLevel, DiplomatsLine> = {
  game: diplomats,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.diplomats.map(() => 0),

  remember: (grudges, event, me) =>
    event.type === 'shot' && event.at === me
      ? grudges.with(event.by, at(grudges, event.by) + 1)
      : grudges,

  decide(observation, grudges, level, random) {
    const { alive, haunts } = at(observation.view.diplomats, observation.seat);
    if (haunts !== null) return null;
    if (level === 'random') return random.pick(observation.choices);
    if (!alive) return haunt(observation, grudges, random);
    return decide(observation, grudges, personalities[level], random);
  },

  delay({ view, seat, pace, temperament }, type, level) {
    const { patience } = leaningOf(temperament);
    const slow = level === 'easy' ? 600 : 0;
    switch (type) {
      case 'offer':
        return thinkingDelay(pace, 2_500, 6_000);
      case 'grab':
        return view.kills.length === 0
          ? thinkingDelay(pace, 7_000 * patience, 16_000 * patience)
          : thinkingDelay(pace, 3_000 * patience, 7_000 * patience);
      case 'counter':
        return [600 + slow, 1_400 + slow];
      case 'shoot':
        // A grabber takes aim for long enough that a person who counters within 1.5 s fires first.
        return gunOf(view.guns, seat)?.against === null
          ? [900 + slow, 1_900 + slow]
          : [400 + slow, 1_000 + slow];
      case 'haunt':
        return [1_500, 3_000];
      case 'drop':
        return [3_000, 5_000];
    }
  },
};

/** A ghost goes after its killers, unless it is the kind that minds the score more. */
function haunt(
  { view, choices, temperament }: Observation<Diplomats, DiplomatsLine>,
  grudges: Grudges,
  random: Random,
): DiplomatsAction | null {
  const { spite, envy } = leaningOf(temperament);
  const appeal = ({ target }: { target: Seat }): number =>
    personalities.normal.spite * spite * at(grudges, target) +
    envy * at(view.diplomats, target).roundsWon;
  return bestOf(choicesOfType(choices, 'haunt'), appeal, 0.1, random);
}

function decide(
  { view, mine, seat, choices, acts, rumours, temperament }: Observation<Diplomats, DiplomatsLine>,
  grudges: Grudges,
  { noise, spite }: Personality,
  random: Random,
): DiplomatsAction | null {
  const leaning = leaningOf(temperament);
  const lying = random.fraction() < leaning.falsePeace + beliefIn(rumours, 'showCards');
  const deals = possibleDeals(view, seat, mine.nation);
  const weights = deals.map((deal) => plausibility(deal, rumours));
  const living = seatsWhere(view.diplomats, ({ alive }) => alive);
  const misjudged = view.diplomats.map(() => noise * (random.fraction() - 0.5));
  const ifShot = (by: Seat, victim: Seat): number =>
    worthOf(deals, weights, [...view.kills, { by, at: victim }], seat);
  const myShot = (target: Seat): number =>
    ifShot(seat, target) +
    leaning.nerve +
    leaning.spite * spite * at(grudges, target) +
    leaning.envy * at(view.diplomats, target).roundsWon +
    at(misjudged, target) -
    MERCY * beliefIn(rumours, 'lowerGunTo', { from: target, to: seat });

  const threat = view.guns.find((gun) => gun && gun.holder !== seat);
  const atRisk =
    threat?.against === seat ? [seat] : living.filter((each) => each !== threat?.holder);
  const ifIdle = sum(atRisk.map((victim) => ifShot(SOMEONE, victim))) / atRisk.length;
  const pays = (target: Seat): boolean => acts >= ACTS_BEFORE_SHOOTING || myShot(target) >= ifIdle;

  // A gun that it does not mean to fire is still a threat. France hopes to be shot for it.
  if (gunOf(view.guns, seat)) {
    const shot = bestOf(choicesOfType(choices, 'shoot'), ({ target }) => myShot(target), 0, random);
    return shot && pays(shot.target) ? shot : { type: 'drop' };
  }
  const counter = choicesOfType(choices, 'counter').find(({ target }) => pays(target));
  if (counter) return counter;

  const offer = choicesOfType(choices, 'offer').find(({ on }) => on);
  if (offer && (lying || !living.some((other) => other !== seat && pays(other)))) return offer;
  return choicesOfType(choices, 'grab')[0] ?? null;
}
