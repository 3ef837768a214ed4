import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Sight,
  thinking,
} from '../../../engine/bot.ts';
import { at, type Random, type Seat } from '../../../engine/index.ts';
import { pickOptions } from '../cards/deck.ts';
import type { CowboysLine } from '../hooks.ts';
import { cowboys } from '../index.ts';
import type { CardId, Cowboys, CowboysAction, CowboysEvent } from '../types.ts';
import { chanceAfter, imagine } from './odds.ts';
import { sway, talker } from './talk.ts';

/** How often each seat has shot at me, or played a card on me. */
type Grudges = readonly number[];

/** By how much of its chance of winning a level may misjudge a card or a pick. */
const noises: Record<Exclude<CommonLevel, 'random'>, number> = {
  easy: 1.5,
  normal: 0.4,
  hard: 0.001,
};

/** What it is worth to hold a card back for the last rounds, when it settles a duel. */
const keepsakes: Partial<Record<CardId, number>> = {
  quickdraw: 0.04,
  mirror: 0.04,
  pickpocket: 0.03,
  probe: 0.02,
  wormhole: 0.02,
  misfire: 0.02,
  deflector: 0.02,
};

/** Talk must make another target better by once or twice this much, or the gun stays where it is. */
const STEADINESS = 0.55;

export const cowboysBot: Bot<Cowboys, Grudges, CommonLevel, CowboysLine> = {
  game: cowboys,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.cowboys.map(() => 0),
  remember,

  decide(sight, grudges, level, random) {
    const { view, seat, choices } = sight;
    const { phase } = view;
    const aiming = phase.name === 'aim' || phase.name === 'count';
    if (aiming && at(view.cowboys, seat).hasAimed) {
      return choicesOfType(choices, 'count')[0] ?? secondThought(sight, random);
    }
    if (level === 'random') return random.pick(choices);
    if (aiming) {
      return bestOf(
        choicesOfType(choices, 'aim'),
        ({ target }) => at(grudges, target) + sway(sight, target),
        1.5,
        random,
      );
    }
    if (phase.name !== 'pick') return ready(sight, noises[level], random);
    const table = imagine(view, seat);
    const worth = ({ target }: { target: Seat }): number =>
      chanceAfter(table, seat, phase.card, target);
    return bestOf(choicesOfType(choices, 'pick'), worth, noises[level], random);
  },

  delay({ pace }, type) {
    if (type === 'ready') return thinking(pace, 2_000, 6_000);
    return thinking(pace, 1_500, type === 'aim' ? 4_000 : 3_000);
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
function secondThought(sight: Sight<Cowboys, CowboysLine>, random: Random): CowboysAction | null {
  const { aim } = sight.mine;
  if (aim === null || sight.acts > 1) return null;
  const enough = sway(sight, aim) + STEADINESS * (1 + random.fraction());
  const better = choicesOfType(sight.choices, 'aim').filter(
    ({ target }) => sway(sight, target) > enough,
  );
  return bestOf(better, ({ target }) => sway(sight, target), 0.1, random);
}

function ready(
  { view, seat, choices }: Sight<Cowboys, CowboysLine>,
  noise: number,
  random: Random,
): CowboysAction | null {
  const table = imagine(view, seat);
  const worth = ({ card }: { card: CardId }): number => {
    const options = pickOptions(table, seat, card);
    const picks = options.length > 0 ? options : [seat];
    const chances = picks.map((picked) => chanceAfter(table, seat, card, picked));
    return Math.max(...chances) - (keepsakes[card] ?? 0);
  };
  return bestOf(choicesOfType(choices, 'ready'), worth, noise, random);
}
