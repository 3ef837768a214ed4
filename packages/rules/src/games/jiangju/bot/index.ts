import {
  type Bot,
  bestOf,
  type CommonLevel,
  choicesOfType,
  commonLevels,
  type Observation,
  thinkingDelay,
} from '../../../engine/bot.ts';
import { at, type Random, type Seat, update } from '../../../engine/index.ts';
import type { JiangjuLine } from '../hooks.ts';
import { jiangju } from '../index.ts';
import { ghostsOn } from '../queries.ts';
import type { Jiangju, JiangjuAction, JiangjuEvent, PlayerView } from '../types.ts';
import { evaluatorFor, friendChance } from './odds.ts';
import { mercy, talker } from './talk.ts';
import { backsDown, leaning, menaceOf } from './temperament.ts';

/** How often each seat has shot me in this match. */
type Grudges = readonly number[];

interface Personality {
  /** By how much of a round it may misjudge a target. */
  readonly noise: number;
  /** The part of a round that it would give up to repay a shot. */
  readonly spite: number;
  /** How often it opens a standoff with a threat: a cocked gun, or a Stare. */
  readonly menace: number;
}

const personalities: Record<Exclude<CommonLevel, 'random'>, Personality> = {
  easy: { noise: 1.2, spite: 0.2, menace: 0.35 },
  normal: { noise: 0.35, spite: 0.08, menace: 0.2 },
  hard: { noise: 0.01, spite: 0.005, menace: 0.05 },
};

/** A gun moves only for a gain of this much. */
const SWITCH_MARGIN = 0.02;
/** Below `LOSING` a bot cocks its gun. Below `HOPELESS` it lowers the last gun. */
const LOSING = 0.4;
const HOPELESS = 0.2;
/** How often a traitor first aims as if loyal to their Identity, when they can change it later. */
const COVER = 0.6;

export const jiangjuBot: Bot<Jiangju, Grudges, CommonLevel, JiangjuLine> = {
  game: jiangju,
  levels: commonLevels,
  talker,
  firstMemory: (view) => view.players.map(() => 0),
  remember,

  decide(observation, grudges, level, random) {
    const { view, seat, choices, acts } = observation;
    const { phase } = view;
    const me = at(view.players, seat);
    const stay = choicesOfType(choices, 'stay')[0] ?? null;
    if (phase.name === 'haunting') return acts === 0 ? haunt(observation, level, random) : null;
    // Every gun is pointed once in secret, so the time to `stay` tells nothing.
    const inSecret = phase.name === 'draw' || phase.name === 'dark';
    if (phase.name === 'flashback' || (inSecret && acts >= me.guns.length)) return stay;
    // Shared tension allows few moves, so after one the bots wait and let people reply first.
    if (phase.name === 'standoff' && (phase.cooldown || me.staying)) return null;
    if (level === 'random') return random.pick(choices);

    const personality = personalities[level];
    if (inSecret) return aimInSecret(observation, grudges, personality, random);
    if (phase.name === 'lastGun') return decideLastGun(observation) ?? stay;
    if (backsDown(observation)) return choicesOfType(choices, 'lower')[0] ?? stay;
    return (
      openingMove(observation, personality, random) ??
      bestMove(observation, grudges, personality, random) ??
      stay
    );
  },

  delay({ view, pace }, type) {
    if (view.phase.name === 'flashback') return thinkingDelay(pace, 4_000, 6_000);
    if (view.phase.name !== 'standoff') return thinkingDelay(pace, 1_000, 3_000);
    if (type === 'stay') return thinkingDelay(pace, 2_000, 4_500);
    const shared = view.settings.tension === 'shared';
    return shared ? thinkingDelay(pace, 5_000, 10_000) : thinkingDelay(pace, 2_500, 8_000);
  },
};

function remember(grudges: Grudges, event: JiangjuEvent, me: Seat): Grudges {
  if (event.type !== 'bang') return grudges;
  const shotMe = event.shots.filter((shot) => shot.at === me && shot.by !== me).map(({ by }) => by);
  return grudges.map((grudge, seat) => grudge + Number(shotMe.includes(seat)));
}

/** The likeliest rival. A second ghost on one survivor would add nothing. */
function haunt(
  { view, mine, seat, choices, rumours }: Observation<Jiangju, JiangjuLine>,
  level: CommonLevel,
  random: Random,
): JiangjuAction | null {
  if (level === 'random') return random.pick(choices);
  const gain = ({ target }: { target: Seat }): number =>
    ghostsOn(view.players, target).length > 0 || view.crowdHaunts === target
      ? 0
      : 1 - 2 * friendChance(view, mine, seat, target, rumours);
  return bestOf(choicesOfType(choices, 'haunt'), gain, personalities[level].noise, random);
}

function aimInSecret(
  observation: Observation<Jiangju, JiangjuLine>,
  grudges: Grudges,
  { noise, spite }: Personality,
  random: Random,
): JiangjuAction | null {
  const { view, mine, seat, choices, acts, rumours } = observation;
  const { identity } = at(view.players, seat);
  const canUndo = view.phase.name === 'draw' && view.settings.tension === 'individual';
  const underCover = random.fraction() < COVER && canUndo && mine.team !== identity;
  const evaluate = evaluatorFor(
    view,
    underCover ? { ...mine, team: identity } : mine,
    seat,
    rumours,
  );
  const players = mine.aims.reduce(
    (table, target, gun) => (target === null ? table : withAim(table, seat, gun, target)),
    view.players,
  );
  const aims = choicesOfType(choices, 'aim').filter(
    ({ gun, target }) => gun === acts && target !== seat,
  );
  return bestOf(
    aims,
    ({ gun, target }) =>
      evaluate(withAim(players, seat, gun, target)) +
      spite * at(grudges, target) +
      leaning(observation, target),
    noise,
    random,
  );
}

/** While its tension is 0: read a Dossier, or make a threat. */
function openingMove(
  { view, seat, choices, temperament }: Observation<Jiangju, JiangjuLine>,
  { menace }: Personality,
  random: Random,
): JiangjuAction | null {
  const { power, track } = at(view.players, seat);
  const menacing = random.fraction() < (temperament ? menaceOf[temperament] : menace);
  if (view.phase.name !== 'standoff' || track > 0) return null;
  const powers = choicesOfType(choices, 'power');
  if (power === 'dossier' && powers.length > 0) return random.pick(powers);
  if (!menacing) return null;
  // A Stare pins a gun that points elsewhere.
  const stares = powers.filter(
    ({ target }) =>
      target !== undefined && at(view.players, target).guns.every(({ aim }) => aim !== seat),
  );
  return stares.length > 0 ? random.pick(stares) : (choicesOfType(choices, 'cock')[0] ?? null);
}

/** The move that does most for my side, if any does enough. */
function bestMove(
  observation: Observation<Jiangju, JiangjuLine>,
  grudges: Grudges,
  { noise, spite }: Personality,
  random: Random,
): JiangjuAction | null {
  const { view, mine, seat, choices, rumours } = observation;
  const evaluate = evaluatorFor(view, mine, seat, rumours);
  const biases = view.players.map(
    (_, target) =>
      spite * at(grudges, target) +
      noise * random.fraction() -
      mercy(rumours, seat, target) +
      leaning(observation, target),
  );
  const worth = (players: readonly PlayerView[]): number =>
    at(players, seat).guns.reduce(
      (total, { aim }) => total + (aim === null ? 0 : at(biases, aim)),
      evaluate(players),
    );

  const options = choices.flatMap((action) => {
    const players = playersAfter(view.players, seat, action);
    return players ? [{ action, worth: worth(players) }] : [];
  });
  const best = bestOf(options, (option) => option.worth, 0, random);
  if (best && best.worth > worth(view.players) + SWITCH_MARGIN + noise / 4) return best.action;
  // Cocking lets every other gun move, which helps a side that would lose with the current aims.
  const losing = evaluate(view.players) < LOSING - noise / 2;
  return losing && observation.temperament !== 'coward'
    ? (choicesOfType(choices, 'cock')[0] ?? null)
    : null;
}

/** Null for an action that changes nobody's fate. */
function playersAfter(
  players: readonly PlayerView[],
  me: Seat,
  action: JiangjuAction,
): PlayerView[] | null {
  switch (action.type) {
    case 'aim':
      return action.target === me ? null : withAim(players, me, action.gun, action.target);
    case 'lower':
      return withAim(players, me, action.gun, null);
    case 'power':
      if (at(players, me).power !== 'vest') return null;
      return update(withAim(players, me, 0, null), me, { powerUsed: true });
    default:
      return null;
  }
}

function withAim(
  players: readonly PlayerView[],
  seat: Seat,
  gun: number,
  aim: Seat | null,
): PlayerView[] {
  return update(players, seat, { guns: update(at(players, seat).guns, gun, { aim }) });
}

function decideLastGun({
  view,
  mine,
  seat,
  choices,
  rumours,
}: Observation<Jiangju, JiangjuLine>): JiangjuAction | null {
  const hopeless = evaluatorFor(view, mine, seat, rumours)(view.players) < HOPELESS;
  return hopeless ? (choicesOfType(choices, 'lower')[0] ?? null) : null;
}
