import {
  at,
  type Claim,
  type Seat,
  type StoryNotice,
  type Storyteller,
} from '../../engine/index.ts';
import { about, lastClaim } from '../../engine/noticing.ts';
import { fires } from './queries.ts';
import { stageRules } from './tournament/stages.ts';
import type { Tournament, TournamentView } from './tournament/types.ts';
import { openTie } from './tournament/views.ts';
import {
  type Duel,
  type Duellist,
  type DuelView,
  type Move,
  OVERCHARGE_COST,
  type Play,
} from './types.ts';

const topics = {
  comeback: 3,
  ambush: 3,
  lastHit: 4,
  streak: 4,
  revenge: 4,
  guardBroken: 3,
  caughtCharging: 5,
  spooked: 3,
  brokenPromise: 5,
  thirdCharge: 3,
  thirdGuard: 3,
  late: 2,
  keptPromise: 2,
  clash: 5,
  loaded: 3,
  blocked: 6,
  freeCharge: 5,
  bothCharge: 4,
  bothGuard: 4,
  opening: 3,
  pairing: 3,
};
type Topic = keyof typeof topics;
type Notices = Generator<StoryNotice<Topic>>;

const promises = { willBlast: 'blast', willGuard: 'guard', willCharge: 'charge' } as const;
const HABIT_ROUNDS = 3;
const COMEBACK_HITS = 2;

/** How a seat's present duel has gone. */
interface Form {
  readonly move: Move | null;
  /** Rounds in a row in which they have made that move. */
  readonly run: number;
  /** Whose the duel's last hit was. */
  readonly lastHit: 'mine' | 'theirs' | null;
  /** They have been well behind, and have not drawn level since. */
  readonly trails: boolean;
}
type Memory = Readonly<Record<Seat, Form>>;

const FRESH: Form = { move: null, run: 0, lastHit: null, trails: false };

/** One duellist in the round that has just been revealed. */
interface Side extends Play, Duellist {
  readonly seat: Seat;
  readonly before: Form;
}

export const story: Storyteller<Duel | Tournament, Topic, Memory> = {
  topics,
  memory: {},
  roundOf: (view) => ('ties' in view ? `${view.stage}.${view.round}` : view.round),

  notice(memory, { view, events, isNewTurn, claims }) {
    if (!isNewTurn) return { memory, notices: [] };
    if (view.phase === 'pairing') return { memory: {}, notices: [about('pairing')] };
    if (!('ties' in view) && view.phase === 'choose' && view.round === 1) {
      return { memory, notices: [about('opening', 0, 1)] };
    }
    const duels = events
      .flatMap((event) => {
        if (event.type === 'revealed') return [{ seats: [0, 1], plays: event.plays }];
        return event.type === 'volley' ? event.exchanges : [];
      })
      .map(({ seats, plays }) =>
        seats.map((seat, side): Side => {
          const duellist = at(duellistsOf(view, seat), side);
          return { ...at(plays, side), ...duellist, seat, before: memory[seat] ?? FRESH };
        }),
      );
    const forms = { ...memory };
    const notices: StoryNotice<Topic>[] = [];
    for (const sides of duels) {
      for (const [index, own] of sides.entries()) {
        const rival = at(sides, 1 - index);
        forms[own.seat] = formAfter(own, rival);
        if (own.hit) notices.push(...noticeHit(own, rival, claims, targetOf(view)));
        else notices.push(...noticeMove(own, rival, claims));
        if (own.spooked) notices.push(about('spooked', own.seat));
        // These lines name nobody, so they suit only a duel that has the street to itself.
        if (duels.length === 1) notices.push(...noticeSameMove(own, rival));
      }
    }
    return { memory: forms, notices };
  },
};

function targetOf(view: DuelView | TournamentView): number {
  return ('ties' in view ? stageRules(view) : view).settings.target;
}

function duellistsOf(view: DuelView | TournamentView, seat: Seat): readonly Duellist[] {
  return 'ties' in view ? (openTie(view, seat)?.duel?.duellists ?? []) : view.duellists;
}

function formAfter({ move, hit, hits, before }: Side, rival: Side): Form {
  const run = move === before.move ? before.run + 1 : 1;
  const trails = rival.hits - hits >= (before.trails ? 1 : COMEBACK_HITS);
  if (hit) return { move, run, trails, lastHit: 'mine' };
  return { move, run, trails, lastHit: rival.hit ? 'theirs' : before.lastHit };
}

function* noticeHit(own: Side, rival: Side, claims: readonly Claim[], target: number): Notices {
  const pair = [own.seat, rival.seat];
  const promise = lastClaim(claims, own.seat, promises);
  if (own.before.trails && own.hits === rival.hits) yield about('comeback', ...pair);
  if (promise && promise !== 'blast') yield about('ambush', ...pair);
  if (own.hits >= target) {
    yield about('lastHit', ...pair);
  } else if (own.before.lastHit) {
    yield about(own.before.lastHit === 'mine' ? 'streak' : 'revenge', ...pair);
  }
  yield about(rival.move === 'guard' ? 'guardBroken' : 'caughtCharging', ...pair);
}

function* noticeMove(own: Side, rival: Side, claims: readonly Claim[]): Notices {
  if (rival.hit) return;
  const { seat, move } = own;
  if (own.late) {
    yield about('late', seat);
    return;
  }
  const promise = lastClaim(claims, seat, promises);
  const isKept = promise === (fires(move) ? 'blast' : move);
  if (promise) yield about(isKept ? 'keptPromise' : 'brokenPromise', seat);
  const isHabit = formAfter(own, rival).run === HABIT_ROUNDS;
  if (isHabit && move === 'guard') yield about('thirdGuard', seat);
  if (move === 'blast' && rival.move === 'guard') yield about('blocked', seat, rival.seat);
  if (move !== 'charge') return;
  if (isHabit) yield about('thirdCharge', seat);
  if (own.energy === OVERCHARGE_COST) yield about('loaded', seat);
  if (rival.move === 'guard') yield about('freeCharge', seat, rival.seat);
}

function* noticeSameMove({ move }: Side, rival: Side): Notices {
  if (fires(move) && fires(rival.move)) yield about('clash');
  else if (move === rival.move) yield about(move === 'charge' ? 'bothCharge' : 'bothGuard');
}
