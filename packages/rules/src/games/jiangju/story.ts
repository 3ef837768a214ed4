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
  answers,
  attackersOf,
  caughtUp,
  grudgesAfter,
  hasSaid,
} from '../../engine/noticing.ts';
import type { Award, Jiangju, JiangjuEvent, JiangjuView } from './types.ts';

const topics = {
  flowers: 2,
  allFall: 3,
  comeback: 2,
  brokenPromise: 3,
  revenge: 3,
  pileOn: 3,
  selfShot: 2,
  vest: 2,
  loneSurvivor: 3,
  mutual: 2,
  streak: 2,
  fall: 4,
  moleLied: 2,
  moleNamed: 2,
  moleLives: 3,
  moleFalls: 3,
  friendlyFire: 3,
  tie: 2,
  doves: 3,
  lightsOut: 2,
  selfAim: 2,
  crowded: 2,
  faceOff: 3,
  studied: 2,
  lowered: 4,
  cocked: 4,
  turned: 5,
  sirens: 4,
  opening: 4,
};
type Topic = keyof typeof topics;
type Notices = Generator<StoryNotice<Topic>>;

const CROWD = 3;

interface Memory {
  readonly grudges: readonly Attack[];
  /** Who lived through the last bang. */
  readonly survivors: readonly Seat[];
}

type Seen = PublicStep<Jiangju>;

export const story: Storyteller<Jiangju, Topic, Memory> = {
  topics,
  memory: { grudges: [], survivors: [] },
  roundOf: ({ round }) => round,

  notice(memory, seen) {
    const { view, events, isNewTurn } = seen;
    const notices = events.flatMap((event) => [...noticeEvent(memory, event, seen)]);
    if (isNewTurn && view.phase.name === 'look') notices.push(about('opening'));
    if (isNewTurn && view.phase.name === 'roles') notices.push(...noticeMoles(seen));
    if (!events.some(({ type }) => type === 'bang')) return { memory, notices };
    const grudges = grudgesAfter(memory.grudges, fatalShots(view));
    return { memory: { grudges, survivors: survivorsOf(view) }, notices };
  },
};

function* noticeEvent(memory: Memory, event: JiangjuEvent, seen: Seen): Notices {
  switch (event.type) {
    case 'drawn':
      return yield* noticeAims(seen.view);
    case 'aimed':
      if (event.seat === event.target) return yield about('selfAim', event.seat);
      return yield about('turned', event.seat, event.target);
    case 'lowered':
    case 'cocked':
      return yield about(event.type, event.seat);
    case 'usedPower':
      if (event.target !== null) yield about('studied', event.seat, event.target);
      return;
    case 'sirens':
    case 'lightsOut':
    case 'flowers':
      return yield about(event.type);
    case 'bang':
      yield* noticeShots(memory, seen);
      return yield* noticeSurvivors(memory, seen.view);
    case 'scored': {
      const { reason, seat, by } = event.line;
      const friend = by.find((shooter) => shooter !== seat);
      if (reason === 'shotByOwnTeam' && friend !== undefined) {
        yield about('friendlyFire', friend, seat);
      }
      return;
    }
    case 'awarded':
      return yield* noticeAward(event.award, seen.view);
  }
}

function* noticeAims({ players }: JiangjuView): Notices {
  const aims = players.flatMap(({ guns }, by) =>
    guns.flatMap(({ aim }) => (aim === null ? [] : [{ by, at: aim }])),
  );
  for (const aim of aims) {
    if (aim.by === aim.at) yield about('selfAim', aim.by);
    if (attackersOf(aim.at, aims) >= CROWD) yield about('crowded', aim.at);
    if (answers(aim, aims)) yield about('faceOff', aim.by, aim.at);
  }
}

function* noticeShots({ grudges }: Memory, { view, claims }: Seen): Notices {
  const shots = fatalShots(view);
  for (const shot of shots) {
    if (shot.by === shot.at) {
      yield about('selfShot', shot.by);
      continue;
    }
    const pair = [shot.by, shot.at];
    if (hasSaid(claims, shot.by, 'gunsDown') || hasSaid(claims, shot.by, 'trustTo', shot.at)) {
      yield about('brokenPromise', ...pair);
    }
    if (answers(shot, grudges)) yield about('revenge', ...pair);
    if (attackersOf(shot.at, shots) >= CROWD) yield about('pileOn', shot.at);
    if (answers(shot, shots)) yield about('mutual', ...pair);
    yield about('fall', ...pair);
  }
}

function* noticeSurvivors(memory: Memory, view: JiangjuView): Notices {
  const survivors = survivorsOf(view);
  if (survivors.length === 0) yield about('allFall');
  if (survivors.length === 1) yield about('loneSurvivor', ...survivors);
  for (const seat of survivors) {
    if (view.phase.name === 'bang' && view.phase.saved.includes(seat)) yield about('vest', seat);
    if (memory.survivors.includes(seat)) yield about('streak', seat);
  }
}

function* noticeMoles({ view, claims }: Seen): Notices {
  for (const mole of seatsWhere(view.players, ({ role }) => role === 'mole')) {
    if (hasSaid(claims, mole, 'notMole')) yield about('moleLied', mole);
    for (const { seat, line, to } of claims) {
      if (line === 'moleTo' && to === mole && seat !== mole) yield about('moleNamed', seat, mole);
    }
    yield about(at(view.players, mole).alive ? 'moleLives' : 'moleFalls', mole);
  }
}

function* noticeAward({ taker, winners }: Award, { players }: JiangjuView): Notices {
  const cards = players.map((player) => player.cards.length);
  for (const seat of caughtUp(cards, winners)) yield about('comeback', seat);
  yield about(taker === null ? 'tie' : 'doves');
}

function fatalShots({ shots, players }: JiangjuView): Attack[] {
  return (shots ?? []).filter((shot) => !at(players, shot.at).alive);
}

function survivorsOf({ players }: JiangjuView): Seat[] {
  return seatsWhere(players, ({ alive }) => alive);
}
