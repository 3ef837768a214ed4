import { type Bot, bestOf, type Observation, thinkingDelay } from '../engine/bot.ts';
import type { Line, Rumour } from '../engine/bot-beliefs.ts';
import type { Game, GameTypes, Random, Seat } from '../engine/index.ts';
import type { Temperament } from '../engine/temperament.ts';
import { claimedHat, isTiebreakLine, type TiebreakLine } from './hooks.ts';
import { isTiebreakEvent, type TiebreakView, type WithTiebreak } from './types.ts';

/** How often a hider says where the prize really is. */
const honesty: Record<Temperament | 'plain', number> = {
  plain: 0.4,
  hothead: 0.5,
  coward: 0.6,
  schemer: 0.25,
};
/** A seeker aims once, and may change its mind once. */
const MOST_AIMS = 2;

/** A game's bot, which can also play `game`'s tiebreak. The game's own bot is shown none of it. */
export function withTiebreakBot<T extends GameTypes>(
  bot: Bot<T>,
  game: Game<WithTiebreak<T>>,
): Bot<WithTiebreak<T>> {
  const { talker } = bot;
  return {
    ...bot,
    game,
    remember: (memory, event, seat) =>
      isTiebreakEvent(event) ? memory : bot.remember(memory, event, seat),
    decide(observation, memory, level, random) {
      const { tiebreak } = observation.view;
      if (!tiebreak) return bot.decide({ ...observation }, memory, level, random);
      const target = chooseHat(tiebreak, observation, level, random);
      return target === null ? null : { type: 'tiebreak', target };
    },
    delay: (observation, type, level) =>
      observation.view.tiebreak
        ? thinkingDelay(observation.pace, 1_200, 3_000)
        : bot.delay({ ...observation }, type, level),
    talker: {
      ...talker,
      occasion: (view) =>
        view.tiebreak ? `tiebreak ${view.tiebreak.round}` : talker.occasion(view),
      hasFloor: (view, seat) =>
        view.tiebreak ? view.tiebreak.hider === seat : talker.hasFloor?.(view, seat) === true,
      isTrue(said, view) {
        if (!view.tiebreak) return isTiebreakLine(said.line) ? null : talker.isTrue(said, view);
        const { phase } = view.tiebreak;
        const hat = claimedHat(said);
        return phase.name === 'bang' && hat !== null ? hat === phase.prize : null;
      },
      speak(observation, random) {
        const { view, mine, seat, temperament = 'plain' } = observation;
        if (!view.tiebreak) return talker.speak({ ...observation }, random);
        const prize = mine.tiebreak?.prize ?? null;
        return remark(view.tiebreak, seat, prize, honesty[temperament], random);
      },
    },
  };
}

/** Any hat is as likely as another, so a seeker wants one to itself, and then heeds the hider. */
function chooseHat(
  { contenders, hider, aims }: TiebreakView,
  { seat, acts, rumours }: Pick<Observation<GameTypes>, 'seat' | 'acts' | 'rumours'>,
  level: string,
  random: Random,
): Seat | null {
  if (seat === hider || level === 'random') return acts > 0 ? null : random.pick(contenders);
  if (acts >= MOST_AIMS) return null;
  const current = aims.find(({ by }) => by === seat)?.at;
  const tip = rumours.findLast((said) => said.seat === hider && claimedHat(said) !== null);
  const believes = random.fraction() < (tip?.belief ?? 0);
  const worth = (hat: Seat): number =>
    (isTipped(hat, tip) ? (believes ? 2 : -2) : 0) +
    Number(hat === current) -
    4 * aims.filter(({ by, at }) => by !== seat && at === hat).length;
  const best = bestOf(contenders, worth, 0.5, random);
  return best === current ? null : best;
}

function isTipped(hat: Seat, tip: Rumour | undefined): boolean {
  return tip !== undefined && claimedHat(tip) === hat;
}

/** The hider names a hat, truly or not. Onlookers heckle. */
function remark(
  { phase, contenders }: TiebreakView,
  seat: Seat,
  prize: Seat | null,
  truthfulness: number,
  random: Random,
): Line<TiebreakLine> | null {
  if (phase.name !== 'aim' && phase.name !== 'count') return null;
  if (prize === null) {
    return phase.name === 'count' && !contenders.includes(seat) ? { line: 'quiteSure' } : null;
  }
  const decoy = random.pick(contenders.filter((hat) => hat !== prize));
  const hat = random.fraction() < truthfulness ? prize : decoy;
  return hat === seat ? { line: 'prizeUnderMine' } : { line: 'prizeUnderTo', to: hat };
}
