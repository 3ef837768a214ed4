import {
  type PublicStep,
  type Seat,
  type StoryNotice,
  type Storyteller,
  seatsWhere,
} from '../../engine/index.ts';
import {
  type Attack,
  about,
  aimsOf,
  answers,
  attackersOf,
  grudgesAfter,
  hasSaid,
  lastClaim,
} from '../../engine/noticing.ts';
import { isAiming } from './queries.ts';
import type {
  CardId,
  Cowboys,
  CowboysEvent,
  Elimination,
  Resolution,
  Toll,
  Volley,
} from './types.ts';

const topics = {
  wipeout: 3,
  comeback: 2,
  mirror: 3,
  ownGoal: 2,
  deadman: 2,
  revenge: 3,
  mutual: 2,
  pileOn: 3,
  roulette: 2,
  streak: 2,
  lastStanding: 2,
  quickdraw: 2,
  fall: 4,
  spared: 2,
  wounded: 4,
  spooked: 3,
  brokenPromise: 3,
  falseBoast: 2,
  deflected: 2,
  cloaked: 2,
  silence: 2,
  crowded: 2,
  faceOff: 3,
  dud: 3,
  gamble: 1,
  flare: 2,
  probe: 2,
  hack: 2,
  disarmed: 4,
  plasma: 2,
  trap: 3,
  scramble: 3,
  swivel: 1,
  cloak: 2,
  shield: 3,
  opening: 2,
  nextRound: 3,
};
type Topic = keyof typeof topics;
type Notices = Generator<StoryNotice<Topic>>;

const boasts = { holdMirror: 'mirror', holdDeadman: 'deadman' } as const;
const CROWD = 3;

/** The topic of each card, when it has an effect. A Quickdraw has its volley instead. */
const cardTopics: Readonly<Record<Exclude<CardId, 'quickdraw'>, Topic>> = {
  deflector: 'shield',
  cloak: 'cloak',
  mirror: 'trap',
  deadman: 'trap',
  misfire: 'disarmed',
  pickpocket: 'disarmed',
  flare: 'flare',
  hack: 'hack',
  swivel: 'swivel',
  probe: 'probe',
  spin: 'scramble',
  wormhole: 'scramble',
  plasma: 'plasma',
  roulette: 'gamble',
};

interface Memory {
  /** Shots that were survived, and cards played against someone. */
  readonly grudges: readonly Attack[];
  /** Who has been fired at, and who has shot someone down. */
  readonly firedAt: readonly Seat[];
  readonly marksmen: readonly Seat[];
}

type Seen = PublicStep<Cowboys>;

export const story: Storyteller<Cowboys, Topic, Memory> = {
  topics,
  memory: { grudges: [], firedAt: [], marksmen: [] },
  roundOf: ({ round }) => round,

  notice(memory, seen) {
    const notices = seen.events.flatMap((event) => [...noticeEvent(memory, event, seen)]);
    if (seen.isNewTurn && isAiming(seen.view.phase)) {
      notices.push(about(seen.view.round === 1 ? 'opening' : 'nextRound'));
    }
    return { memory: seen.events.reduce(remember, memory), notices };
  },
};

function remember(memory: Memory, event: CowboysEvent): Memory {
  if (event.type === 'resolved') {
    const victim = victimOf(event);
    if (victim === null) return memory;
    return { ...memory, grudges: grudgesAfter(memory.grudges, [{ by: event.seat, at: victim }]) };
  }
  if (event.type !== 'fired') return memory;
  const { shots, eliminated } = event;
  const shooters = eliminated.flatMap(({ cause, by }) => (cause === 'shot' ? by : []));
  return {
    grudges: grudgesAfter(memory.grudges, shots),
    firedAt: [...new Set([...memory.firedAt, ...shots.map(({ at }) => at)])],
    marksmen: [...new Set([...memory.marksmen, ...shooters])],
  };
}

function* noticeEvent(memory: Memory, event: CowboysEvent, seen: Seen): Notices {
  switch (event.type) {
    case 'drawn':
      return yield* noticeAims(seen);
    case 'resolved':
      return yield* noticeCard(event, seen);
    case 'fired':
      return yield* noticeVolley(event);
    case 'spooked':
      return yield* event.drops.map(({ seat }) => about('spooked', seat));
    case 'wounded':
      return yield about('wounded', event.seat);
    case 'eliminated':
      yield* noticeFall(memory, event, seen);
      return yield* noticeEnd(memory, seen);
  }
}

function* noticeAims({ view: { cowboys, phase }, claims }: Seen): Notices {
  const aims = aimsOf(cowboys);
  for (const aim of aims) {
    const isChosen = phase.name === 'draw' && !phase.late.includes(aim.by);
    if (isChosen && hasSaid(claims, aim.by, 'truceTo', aim.at)) {
      yield about('brokenPromise', aim.by, aim.at);
    }
    if (attackersOf(aim.at, aims) >= CROWD) yield about('crowded', aim.at);
    if (answers(aim, aims)) yield about('faceOff', aim.by, aim.at);
  }
}

function* noticeCard(resolution: Resolution, { claims }: Seen): Notices {
  const { seat, card, changes } = resolution;
  const boast = lastClaim(claims, seat, boasts);
  if (boast && boast !== card) yield about('falseBoast', seat);
  if (card === 'quickdraw') return;
  const topic = cardTopics[card];
  const victim = victimOf(resolution);
  if (changes.length === 0 && card !== 'roulette') yield about('dud', seat);
  else if (!['disarmed', 'hack', 'probe'].includes(topic)) yield about(topic, seat);
  else if (victim !== null) yield about(topic, seat, victim);
}

/** The one other cowboy to whom a card did something. */
function victimOf({ seat, card, changes }: Resolution): Seat | null {
  if (!['misfire', 'pickpocket', 'hack', 'probe'].includes(card)) return null;
  return changes.find((change) => change.seat !== seat)?.seat ?? null;
}

function* noticeVolley({ shots, eliminated, wounded, spared }: Volley & Toll): Notices {
  if (spared.length > 0) return yield about('spared');
  if (shots.length === 0) yield about('silence');
  // A fall matters more than a miss, even when there are no lines left for it.
  if (eliminated.length + wounded.length > 0) return;
  for (const { by, at, fate, mirrored } of shots) {
    if (by === at || mirrored) continue;
    if (fate === 'deflected' || fate === 'cloaked') yield about(fate, by, at);
  }
}

function* noticeFall(memory: Memory, fall: Elimination, { view: { phase } }: Seen): Notices {
  const { seat, cause, by } = fall;
  if (cause === 'roulette') return yield about('roulette', seat);
  if (cause !== 'shot') return yield about(cause, seat, ...by);
  if (phase.name !== 'volley') return;
  const hits = phase.shots.filter(({ fate, mirrored }) => fate === 'hit' && !mirrored);
  if (attackersOf(seat, hits) > 1) yield about('pileOn', seat);
  for (const shooter of by) {
    const hit = { by: shooter, at: seat };
    if (shooter === seat) {
      yield about('ownGoal', seat);
      continue;
    }
    if (answers(hit, memory.grudges)) yield about('revenge', shooter, seat);
    if (answers(hit, hits)) yield about('mutual', shooter, seat);
    if (memory.marksmen.includes(shooter)) yield about('streak', shooter);
    yield about(phase.quickdraw === null ? 'fall' : 'quickdraw', shooter, seat);
  }
}

function* noticeEnd(memory: Memory, { view }: Seen): Notices {
  const [survivor, another] = seatsWhere(view.cowboys, ({ alive }) => alive);
  if (survivor === undefined) yield about('wipeout');
  else if (another === undefined) {
    yield about(memory.firedAt.includes(survivor) ? 'comeback' : 'lastStanding', survivor);
  }
}
