import {
  at,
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
  soleLeader,
} from '../../engine/noticing.ts';
import type { Draw, Heist, HeistEvent, HeistView, Payout, Shot } from './types.ts';

const topics = {
  comeback: 3,
  brokenPromise: 4,
  revenge: 4,
  pileOn: 3,
  richCoward: 3,
  falseAce: 3,
  leaderDown: 3,
  streak: 3,
  ace: 3,
  shot: 7,
  tooSlow: 5,
  nobody: 3,
  takesAll: 4,
  deal: 1,
  peace: 2,
  split: 4,
  allOnLeader: 3,
  fledAgain: 3,
  fled: 4,
  warning: 3,
  bigPot: 2,
  haul: 6,
};
type Topic = keyof typeof topics;
type Notices = Generator<StoryNotice<Topic>>;

const CROWD = 2;
const BIG_LEFTOVER = 6;

interface Memory {
  readonly grudges: readonly Attack[];
  /** By seat, the last round in which they fired. */
  readonly firedIn: Readonly<Record<Seat, number>>;
  readonly hasFled: Readonly<Record<Seat, boolean>>;
  /** Who has been the poorest since they last led. */
  readonly trailers: readonly Seat[];
  /** The last round in which the guns gathered on the leader. */
  readonly crowdedIn: number;
}

type Seen = PublicStep<Heist>;

export const story: Storyteller<Heist, Topic, Memory> = {
  topics,
  memory: { grudges: [], firedIn: {}, hasFled: {}, trailers: [], crowdedIn: 0 },
  roundOf: ({ round, miniRound }) => `${round}.${miniRound}`,

  notice(memory, seen) {
    const { view, events, isNewTurn } = seen;
    const draws = isNewTurn && view.phase.name === 'call' ? view.phase.draws : [];
    return {
      memory: events.reduce((before, event) => remember(before, event, view), memory),
      notices: [
        ...events.flatMap((event) => [...noticeEvent(memory, event, seen)]),
        ...draws.flatMap((draw) => [...noticeDraw(draw, seen)]),
      ],
    };
  },
};

function remember(memory: Memory, event: HeistEvent, view: HeistView): Memory {
  switch (event.type) {
    case 'aimed':
      return isCrowdedLeader(event.target, view) ? { ...memory, crowdedIn: view.round } : memory;
    case 'fled':
      return { ...memory, hasFled: { ...memory.hasFled, [event.seat]: true } };
    case 'shot': {
      const firedIn = { ...memory.firedIn, [event.by]: view.round };
      return { ...memory, firedIn, grudges: grudgesAfter(memory.grudges, [event]) };
    }
    case 'paid': {
      const notes = view.robbers.map((robber) => robber.notes);
      const trailers = seatsWhere(
        notes,
        (own, seat) =>
          own < Math.max(...notes) &&
          (own === Math.min(...notes) || memory.trailers.includes(seat)),
      );
      return { ...memory, trailers };
    }
    default:
      return memory;
  }
}

function* noticeEvent(memory: Memory, event: HeistEvent, seen: Seen): Notices {
  const { view } = seen;
  switch (event.type) {
    case 'hauled':
      if (event.pot - event.notes >= BIG_LEFTOVER) yield about('bigPot');
      return yield about('haul');
    case 'aimed':
      if (memory.crowdedIn === view.round || !isCrowdedLeader(event.target, view)) return;
      return yield about('allOnLeader', event.target);
    case 'fled':
      if (memory.hasFled[event.seat]) yield about('fledAgain', event.seat);
      return yield about('fled', event.seat);
    case 'warned':
      return yield about('warning');
    case 'shot':
      return yield* noticeShot(memory, event, seen);
    case 'paid':
      return yield* noticePayout(memory, event, view);
  }
}

function* noticeShot(memory: Memory, shot: Shot, { view, claims }: Seen): Notices {
  const pair = [shot.by, shot.at];
  if (hasSaid(claims, shot.by, 'gunsDown') || hasSaid(claims, shot.by, 'truceTo', shot.at)) {
    yield about('brokenPromise', ...pair);
  }
  if (answers(shot, memory.grudges)) yield about('revenge', ...pair);
  if (attackersOf(shot.at, view.shots) >= CROWD) yield about('pileOn', ...pair);
  if (memory.firedIn[shot.by] === view.round - 1) yield about('streak', shot.by);
  if (shot.at === richest(view)) yield about('leaderDown', ...pair);
  if (shot.card === 1) yield about('ace', ...pair);
  yield about('shot', ...pair);
}

function* noticeDraw({ seat, result }: Draw, { view, claims }: Seen): Notices {
  if (hasSaid(claims, seat, 'holdAce') && at(view.robbers, seat).card !== 1) {
    yield about('falseAce', seat);
  }
  if (result === 'tooSlow') yield about('tooSlow', seat);
}

function* noticePayout(memory: Memory, { reason, shares }: Payout, view: HeistView): Notices {
  const paid = seatsWhere(shares, (share) => share > 0);
  const leader = richest(view);
  if (leader !== null && paid.includes(leader)) {
    if (memory.trailers.includes(leader)) yield about('comeback', leader);
    if (memory.hasFled[leader]) yield about('richCoward', leader);
  }
  if (reason === 'nobody') yield about('nobody');
  else if (reason === 'deal') yield about('deal');
  else if (paid.length === 1) yield about('takesAll', ...paid);
  else if (paid.length > 1) {
    if (view.shots.length === 0 && view.miniRound === 0) yield about('peace');
    yield about('split');
  }
}

function richest({ robbers }: HeistView): Seat | null {
  return soleLeader(robbers.map(({ notes }) => notes));
}

function isCrowdedLeader(seat: Seat, view: HeistView): boolean {
  return seat === richest(view) && attackersOf(seat, aimsOf(view.robbers)) >= CROWD;
}
