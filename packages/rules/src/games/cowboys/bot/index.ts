import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Observation,
  thinkingDelay,
} from '../../../engine/bot.ts';
import { at, type Random, type Seat } from '../../../engine/index.ts';
import { cards, pickOptions } from '../cards/deck.ts';
import type { CowboysLine } from '../hooks.ts';
import { cowboys } from '../index.ts';
import type { CardId, Cowboys, CowboysAction, CowboysEvent } from '../types.ts';
import { chanceAfter, cowboysFromView } from './odds.ts';
import { talkBonus, talker } from './talk.ts';
import { appealOf, leaningOf } from './temperaments.ts';

/** How often each seat has shot at me, or played a card on me. */
type Grudges = readonly number[];

/** By how much of its chance of winning a level may misjudge a card or a pick. */
const noises: Record<Exclude<CommonLevel, 'random'>, number> = {
  easy: 1.5,
  normal: 0.4,
  hard: 0.001,
};

/** What a card is worth if kept for the last rounds, when two players are left. */
const holdBackValues: Partial<Record<CardId, number>> = {
  quickdraw: 0.04,
  mirror: 0.04,
  pickpocket: 0.03,
  probe: 0.02,
  wormhole: 0.02,
  misfire: 0.02,
  deflector: 0.02,
};

/**
 * Talk must make another target better by once or twice this much, or the gun stays where it is.
 */
const SWITCH_MARGIN = 0.55;

export const cowboysBot: Bot<Cowboys, Grudges, CommonLevel, CowboysLine> = {
  game: cowboys,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.cowboys.map(() => 0),
  remember,

  decide(observation, grudges, level, random) {
    const { view, seat, choices, temperament } = observation;
    const { phase } = view;
    const { alive, haunts } = at(view.cowboys, seat);
    if (!alive && haunts !== null) return null;
    const aiming = phase.name === 'aim' || phase.name === 'count';
    if (aiming && at(view.cowboys, seat).hasAimed) {
      return choicesOfType(choices, 'count')[0] ?? reconsiderAim(observation, random);
    }
    if (level === 'random') return random.pick(choices);
    if (aiming || !alive) {
      const leaning = leaningOf(temperament);
      return bestOf(
        choicesOfType(choices, alive ? 'aim' : 'haunt'),
        ({ target }) =>
          appealOf(view, target, at(grudges, target), leaning) + talkBonus(observation, target),
        1.5,
        random,
      );
    }
    if (phase.name !== 'pick') return ready(observation, noises[level], random);
    const known = cowboysFromView(view, seat);
    const worth = ({ target }: { target: Seat }): number =>
      chanceAfter(known, seat, phase.card, target);
    return bestOf(choicesOfType(choices, 'pick'), worth, noises[level], random);
  },

  delay({ pace, temperament }, type) {
    const { slowness } = leaningOf(temperament);
    if (type === 'ready') return thinkingDelay(pace, 2_000 * slowness, 6_000 * slowness);
    return thinkingDelay(pace, 1_500 * slowness, (type === 'aim' ? 4_000 : 3_000) * slowness);
  },
};

function remember(grudges: Grudges, event: CowboysEvent, me: Seat): Grudges {
  if (event.type === 'fired') {
    return grudges.map(
      (grudge, seat) =>
        grudge + Number(event.shots.some((shot) => shot.by === seat && shot.at === me)),
    );
  }
  if (event.type !== 'resolved' || event.picked !== me) return grudges;
  return grudges.with(event.seat, at(grudges, event.seat) + 0.5);
}

/** An aim is changed once at most, and only for what has been said. */
function reconsiderAim(
  observation: Observation<Cowboys, CowboysLine>,
  random: Random,
): CowboysAction | null {
  const { aim } = observation.mine;
  if (aim === null || observation.acts > 1) return null;
  const enough = talkBonus(observation, aim) + SWITCH_MARGIN * (1 + random.fraction());
  const better = choicesOfType(observation.choices, 'aim').filter(
    ({ target }) => talkBonus(observation, target) > enough,
  );
  return bestOf(better, ({ target }) => talkBonus(observation, target), 0.1, random);
}

function ready(
  { view, seat, choices, temperament }: Observation<Cowboys, CowboysLine>,
  noise: number,
  random: Random,
): CowboysAction | null {
  const known = cowboysFromView(view, seat);
  const worth = ({ card }: { card: CardId }): number => {
    const options = pickOptions(known, seat, card);
    const picks = options.length > 0 ? options : [seat];
    const chances = picks.map((picked) => chanceAfter(known, seat, card, picked));
    const liking = leaningOf(temperament).colours[cards[card].colour] ?? 0;
    return Math.max(...chances) - (holdBackValues[card] ?? 0) + liking;
  };
  return bestOf(choicesOfType(choices, 'ready'), worth, noise, random);
}
