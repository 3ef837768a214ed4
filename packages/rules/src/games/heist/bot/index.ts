import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Observation,
  thinkingDelay,
} from '../../../engine/bot.ts';
import { at, leaders, type Random, type Seat, sum } from '../../../engine/index.ts';
import type { HeistLine } from '../hooks.ts';
import { heist } from '../index.ts';
import { isGhost } from '../phases/ghosts.ts';
import { inWarehouse } from '../queries.ts';
import { type Heist, type HeistAction, type HeistEvent, MAX_HAUL } from '../types.ts';
import { bargain } from './bargain.ts';
import { haunt } from './haunt.ts';
import { chanceToFireFirst, expectedNotes, rivalWeights, survivalChances } from './odds.ts';
import { claimedSpeeds, joinsPeace, talkBonus, talker } from './talk.ts';
import { drawTime, leaning, losesNerve } from './temperament.ts';

/** By seat: how much it has aimed or shot at me lately. */
type Grudges = readonly number[];

interface Personality {
  /** A bot that has acted this often in a talk keeps its aim. */
  readonly actsPerTalk: number;
  /** The notes that it would give up to hit someone who shot it last round. */
  readonly spite: number;
  /** The notes by which it may misjudge a target. */
  readonly noise: number;
  /** How often it acts as if it held the ace. */
  readonly bluff: number;
}

const personalities: Record<Exclude<CommonLevel, 'random'>, Personality> = {
  easy: { actsPerTalk: 2, spite: 4, noise: 6, bluff: 0.4 },
  normal: { actsPerTalk: 4, spite: 2, noise: 1.5, bluff: 0.2 },
  hard: { actsPerTalk: 7, spite: 0.3, noise: 0.1, bluff: 0.05 },
};

/** A new target must be better by this many notes, or the gun stays where it is. */
const SWITCH_MARGIN = 0.25;
/** Table talk allows a bot up to this many more actions in which to change its aim. */
const EXTRA_ACTS_AFTER_TALK = 6;

export const heistBot: Bot<Heist, Grudges, CommonLevel, HeistLine> = {
  game: heist,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.robbers.map(() => 0),
  remember,

  decide(observation, grudges, level, random) {
    if (isGhost(observation.view, observation.seat)) return haunt(observation, grudges, random);
    if (level === 'random')
      return observation.acts === 0 ? random.pick(observation.choices) : stay(observation);
    switch (observation.view.phase.name) {
      case 'plan':
        return plan(observation, level, random);
      case 'play':
        return level === 'easy' ? random.pick(observation.choices) : play(observation);
      default:
        return talk(observation, grudges, personalities[level], random);
    }
  },

  delay({ view, pace, temperament }, type) {
    // The shortest warning lasts two seconds.
    if (view.phase.name === 'talk' && view.phase.warned) return [700, 1_700];
    if (type === 'flee') return [600, 1_100];
    if (type === 'stay') return thinkingDelay(pace, 1_500, 3_000);
    const time = temperament ? drawTime[temperament] : 1;
    return thinkingDelay(pace, 1_500 * time, 4_500 * time);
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
  { view, seat }: Observation<Heist, HeistLine>,
  level: CommonLevel,
  random: Random,
): HeistAction {
  if (level === 'easy') return { type: 'plan', notes: random.int(1, MAX_HAUL) };
  const richest = leaders(view.robbers.map(({ notes }) => notes));
  const ahead = richest.length === 1 && richest.includes(seat);
  return { type: 'plan', notes: ahead ? random.int(1, 3) : random.int(MAX_HAUL - 3, MAX_HAUL) };
}

/** Fast cards are kept for a face-off, or for a pot that has grown. */
function play({ view, mine, seat }: Observation<Heist, HeistLine>): HeistAction {
  const { aim } = at(view.robbers, seat);
  const facingOff = aim !== null && at(view.robbers, aim).aim === seat;
  const urgent = facingOff || view.pot > view.haul || view.round === view.settings.rounds;
  return { type: 'play', card: urgent ? Math.min(...mine.hand) : Math.max(...mine.hand) };
}

function talk(
  observation: Observation<Heist, HeistLine>,
  grudges: Grudges,
  personality: Personality,
  random: Random,
): HeistAction | null {
  const { view, mine, seat, acts } = observation;
  if (view.phase.name !== 'talk') return null;
  const bluffing = random.fraction() < personality.bluff;
  const speed = chanceToFireFirst(
    bluffing ? 1 : (mine.card ?? Math.min(...mine.hand)),
    view.highestCard,
  );
  const { aim } = at(view.robbers, seat);

  // Aims may still change, so a bot with poor chances flees only when the talk is about to end.
  const othersDone = inWarehouse(view.robbers).every(
    (other) => other === seat || at(view.robbers, other).staying,
  );
  const outlook = at(
    expectedNotes(view, survivalChances(view, seat, aim, speed, claimedSpeeds(observation))),
    seat,
  );
  const restless =
    acts <
    personality.actsPerTalk + Math.min(2 * observation.rumours.length, EXTRA_ACTS_AFTER_TALK);
  const target = restless ? pickTarget(observation, grudges, personality, speed, random) : aim;
  const retarget = target === aim ? null : pointAt(target);
  const isLastChance = view.phase.warned || (othersDone && !retarget);
  if (outlook < 0 && isLastChance && losesNerve(observation)) return { type: 'flee' };

  const offer =
    view.miniRound > 0 ? bargain(observation, view.phase.proposal, speed, random) : null;
  return aim === null
    ? (retarget ?? offer ?? stay(observation))
    : (offer ?? retarget ?? stay(observation));
}

function pointAt(target: Seat | null): HeistAction {
  return target === null ? { type: 'holster' } : { type: 'aim', target };
}

function pickTarget(
  observation: Observation<Heist, HeistLine>,
  grudges: Grudges,
  { spite, noise }: Personality,
  speed: number,
  random: Random,
): Seat | null {
  if (joinsPeace(observation)) return null;
  const { view, seat, choices } = observation;
  const claimed = claimedSpeeds(observation);
  const weights = rivalWeights(view, seat);
  const targets = choicesOfType(choices, 'aim').map(({ target }) => target);
  const appeal = (target: Seat): number => {
    const notes = expectedNotes(view, survivalChances(view, seat, target, speed, claimed));
    const lead = at(notes, seat) - sum(notes.map((gain, other) => gain * at(weights, other)));
    const steady = at(view.robbers, seat).aim === target ? SWITCH_MARGIN + noise / 2 : 0;
    return (
      lead +
      spite * at(grudges, target) +
      talkBonus(observation, target) +
      steady +
      leaning(observation, target)
    );
  };
  return bestOf(targets, appeal, noise, random);
}

function stay({ view, seat }: Observation<Heist, HeistLine>): HeistAction | null {
  return view.phase.name === 'talk' && !at(view.robbers, seat).staying ? { type: 'stay' } : null;
}
