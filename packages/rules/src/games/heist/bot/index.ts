import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Sight,
  thinking,
} from '../../../engine/bot.ts';
import { at, leaders, type Random, type Seat, sum } from '../../../engine/index.ts';
import type { HeistLine } from '../hooks.ts';
import { heist } from '../index.ts';
import { inWarehouse } from '../queries.ts';
import { type Heist, type HeistAction, type HeistEvent, MAX_HAUL } from '../types.ts';
import { bargain } from './bargain.ts';
import { prospects, rivalry, speedOf, survival } from './odds.ts';
import { joinsPeace, reputations, sway, talker } from './talk.ts';

/** What each seat has done to me lately. */
type Grudges = readonly number[];

interface Character {
  /** A bot that has acted this often in a talk keeps its aim. */
  readonly restlessness: number;
  /** The notes that it would give up to hit someone who shot it last round. */
  readonly spite: number;
  /** The notes by which it may misjudge a target. */
  readonly noise: number;
  /** How often it acts as if it held the ace. */
  readonly bluff: number;
}

const characters: Record<Exclude<CommonLevel, 'random'>, Character> = {
  easy: { restlessness: 2, spite: 4, noise: 6, bluff: 0.4 },
  normal: { restlessness: 4, spite: 2, noise: 1.5, bluff: 0.2 },
  hard: { restlessness: 7, spite: 0.3, noise: 0.1, bluff: 0.05 },
};

/** A new target must be better by this many notes, or the gun stays where it is. */
const STEADINESS = 0.25;
/** Talk can draw this many more actions from a bot that would otherwise keep its aim. */
const SECOND_THOUGHTS = 6;

export const heistBot: Bot<Heist, Grudges, CommonLevel, HeistLine> = {
  game: heist,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.robbers.map(() => 0),
  remember,

  decide(sight, grudges, level, random) {
    if (level === 'random') return sight.acts === 0 ? random.pick(sight.choices) : stay(sight);
    switch (sight.view.phase.name) {
      case 'plan':
        return plan(sight, level, random);
      case 'play':
        return level === 'easy' ? random.pick(sight.choices) : play(sight);
      default:
        return talk(sight, grudges, characters[level], random);
    }
  },

  delay({ view, pace }, type) {
    // The shortest warning lasts two seconds.
    if (view.phase.name === 'talk' && view.phase.warned) return [700, 1_700];
    if (type === 'flee') return [600, 1_100];
    return type === 'stay' ? thinking(pace, 1_500, 3_000) : thinking(pace, 1_500, 4_500);
  },
};

function remember(grudges: Grudges, event: HeistEvent, me: Seat): Grudges {
  if (event.type === 'hauled') return grudges.map((grudge) => grudge * 0.7);
  if (event.type === 'shot' && event.at === me) return grudges.with(event.by, 2);
  if (event.type === 'aimed' && event.target === me) {
    return grudges.with(event.seat, Math.max(at(grudges, event.seat), 0.3));
  }
  return grudges;
}

/** A clear leader plans a small job, to leave the others little to catch up with. */
function plan(
  { view, seat }: Sight<Heist, HeistLine>,
  level: CommonLevel,
  random: Random,
): HeistAction {
  if (level === 'easy') return { type: 'plan', notes: random.int(1, MAX_HAUL) };
  const richest = leaders(view.robbers.map(({ notes }) => notes));
  const ahead = richest.length === 1 && richest.includes(seat);
  return { type: 'plan', notes: ahead ? random.int(1, 3) : random.int(MAX_HAUL - 3, MAX_HAUL) };
}

/** Fast cards are kept for a face-off, or for a pot that has grown. */
function play({ view, mine, seat }: Sight<Heist, HeistLine>): HeistAction {
  const { aim } = at(view.robbers, seat);
  const facingOff = aim !== null && at(view.robbers, aim).aim === seat;
  const urgent = facingOff || view.pot > view.haul || view.round === view.settings.rounds;
  return { type: 'play', card: urgent ? Math.min(...mine.hand) : Math.max(...mine.hand) };
}

function talk(
  sight: Sight<Heist, HeistLine>,
  grudges: Grudges,
  character: Character,
  random: Random,
): HeistAction | null {
  const { view, mine, seat, acts } = sight;
  if (view.phase.name !== 'talk') return null;
  const bluffing = random.fraction() < character.bluff;
  const speed = speedOf(bluffing ? 1 : (mine.card ?? Math.min(...mine.hand)), view.highestCard);
  const { aim } = at(view.robbers, seat);

  // Guns may yet move, so a lost cause is brazened out until the talk is about to end.
  const othersDone = inWarehouse(view.robbers).every(
    (other) => other === seat || at(view.robbers, other).staying,
  );
  const outlook = at(prospects(view, survival(view, seat, aim, speed, reputations(sight))), seat);
  const restless =
    acts < character.restlessness + Math.min(2 * sight.rumours.length, SECOND_THOUGHTS);
  const target = restless ? pickTarget(sight, grudges, character, speed, random) : aim;
  const retarget = target === aim ? null : pointAt(target);
  if (outlook < 0 && (view.phase.warned || (othersDone && !retarget))) return { type: 'flee' };

  const word = view.miniRound > 0 ? bargain(sight, view.phase.proposal, speed, random) : null;
  return aim === null ? (retarget ?? word ?? stay(sight)) : (word ?? retarget ?? stay(sight));
}

function pointAt(target: Seat | null): HeistAction {
  return target === null ? { type: 'holster' } : { type: 'aim', target };
}

function pickTarget(
  sight: Sight<Heist, HeistLine>,
  grudges: Grudges,
  { spite, noise }: Character,
  speed: number,
  random: Random,
): Seat | null {
  if (joinsPeace(sight)) return null;
  const { view, seat, choices } = sight;
  const reputed = reputations(sight);
  const weights = rivalry(view, seat);
  const targets = choicesOfType(choices, 'aim').map(({ target }) => target);
  const appeal = (target: Seat): number => {
    const notes = prospects(view, survival(view, seat, target, speed, reputed));
    const lead = at(notes, seat) - sum(notes.map((gain, other) => gain * at(weights, other)));
    const steady = at(view.robbers, seat).aim === target ? STEADINESS + noise / 2 : 0;
    return lead + spite * at(grudges, target) + sway(sight, target) + steady;
  };
  return bestOf(targets, appeal, noise, random);
}

function stay({ view, seat }: Sight<Heist, HeistLine>): HeistAction | null {
  return view.phase.name === 'talk' && !at(view.robbers, seat).staying ? { type: 'stay' } : null;
}
