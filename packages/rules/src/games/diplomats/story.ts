import {
  at,
  type PublicStep,
  type StoryNotice,
  type Storyteller,
  seatsWhere,
} from '../../engine/index.ts';
import {
  about,
  answers,
  attackersOf,
  caughtUp,
  hasSaid,
  lastClaim,
} from '../../engine/noticing.ts';
import type { Diplomats, DiplomatsEvent, DiplomatsView, Gun, Kill, RoundResult } from './types.ts';

const topics = {
  wishGranted: 3,
  allyShot: 3,
  comeback: 2,
  lostRace: 4,
  revenge: 3,
  pileOn: 2,
  streak: 3,
  brokenPromise: 2,
  falseFlag: 4,
  kill: 6,
  posthumous: 3,
  bloodless: 2,
  hopeless: 3,
  time: 2,
  soleWinner: 3,
  jointWinners: 3,
  consent: 2,
  counter: 4,
  heldTooLong: 2,
  dropped: 2,
  grab: 6,
  withdrew: 2,
  offered: 3,
  opening: 4,
};
type Topic = keyof typeof topics;
type Notices = Generator<StoryNotice<Topic>>;

const nationalities = {
  amRussian: 'russia',
  amFrench: 'france',
  amGerman: 'germany',
  amAmerican: 'america',
} as const;

interface Memory {
  /** Those of the whole match. */
  readonly kills: readonly Kill[];
  /** As they were before this step. */
  readonly guns: readonly (Gun | null)[];
}

type Seen = PublicStep<Diplomats>;

export const story: Storyteller<Diplomats, Topic, Memory> = {
  topics,
  memory: { kills: [], guns: [] },
  roundOf: ({ round }) => round,

  notice(memory, seen) {
    const { view, events, isNewTurn } = seen;
    const notices = events.flatMap((event) => [...noticeEvent(memory, event, seen)]);
    if (isNewTurn && view.phase.name === 'look') notices.push(about('opening'));
    const kills = [...memory.kills, ...events.filter((event) => event.type === 'shot')];
    return { memory: { kills, guns: view.guns }, notices };
  },
};

function* noticeEvent(memory: Memory, event: DiplomatsEvent, { view, claims }: Seen): Notices {
  switch (event.type) {
    case 'offered':
      return yield about(event.on ? 'offered' : 'withdrew', event.seat);
    case 'consented':
      return yield about('consent');
    case 'grabbed':
      if (hasSaid(claims, event.seat, 'showCards')) yield about('brokenPromise', event.seat);
      return yield about('grab', event.seat);
    case 'countered':
      return yield about('counter', event.seat, event.target);
    case 'returned':
      if (event.reason === 'dropped' || event.reason === 'heldTooLong') {
        yield about(event.reason, event.seat);
      }
      return;
    case 'turned': {
      const claimed = lastClaim(claims, event.seat, nationalities);
      if (claimed && claimed !== event.nation) yield about('falseFlag', event.seat);
      return;
    }
    case 'shot':
      return yield* noticeKill(memory, event, view);
    case 'judged':
      return yield* noticeVerdict(event, view);
  }
}

function* noticeKill({ kills, guns }: Memory, kill: Kill, view: DiplomatsView): Notices {
  const pair = [kill.by, kill.at];
  const { nation } = at(view.diplomats, kill.at);
  const rivalGun = guns.find((gun) => gun?.holder === kill.at);
  if (nation === 'france' && view.kills.length === 1) yield about('wishGranted', ...pair);
  if (nation === at(view.diplomats, kill.by).nation) yield about('allyShot', ...pair);
  if (rivalGun) yield about('lostRace', ...pair);
  if (answers(kill, kills)) yield about('revenge', ...pair);
  if (attackersOf(kill.at, [...kills, kill]) > 1) yield about('pileOn', kill.at);
  if (kills.at(-1)?.by === kill.by) yield about('streak', kill.by);
  yield about('kill', ...pair);
}

function* noticeVerdict({ ending, verdicts }: RoundResult, view: DiplomatsView): Notices {
  if (ending !== 'won') return yield about(ending);
  const winners = seatsWhere(verdicts, ({ won }) => won);
  const scores = view.diplomats.map(({ roundsWon }) => roundsWon);
  for (const seat of caughtUp(scores, winners)) yield about('comeback', seat);
  for (const seat of winners) {
    if (!at(view.diplomats, seat).alive) yield about('posthumous', seat);
  }
  if (view.kills.length === 0) yield about('bloodless');
  yield winners.length === 1 ? about('soleWinner', ...winners) : about('jointWinners');
}
