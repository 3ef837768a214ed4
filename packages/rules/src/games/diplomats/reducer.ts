import {
  type Actor,
  beat,
  type Context,
  type Deadline,
  enter,
  narratedBeat,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
  waitFor,
} from '../../engine/index.ts';
import { whyRefused } from './legality.ts';
import { offer } from './phases/cards.ts';
import { counter, endRest, grab, readyGun, returnGun, shoot } from './phases/guns.ts';
import { haunt } from './phases/haunting.ts';
import { checkRoundEnd, giveVerdict, nextRound, stopRound } from './phases/round.ts';
import type { DiplomatsSettings } from './settings.ts';
import type {
  Diplomats,
  DiplomatsAction,
  DiplomatsRefusal,
  DiplomatsState,
  DiplomatsTimer,
} from './types.ts';
import { publicView } from './views.ts';

const LOOK_MS = 6_000;
const ROUND_MS = 180_000;
const HUSH_MS = 2_200;
const VERDICT_MS = 10_000;

export function start(
  _seats: number,
  settings: DiplomatsSettings,
  context: Context,
): Step<Diplomats> {
  const beforeFirstRound: DiplomatsState = {
    settings,
    turn: 0,
    since: context.now,
    phase: { name: 'look' },
    round: 0,
    diplomats: [],
    guns: [null, null],
    kills: [],
  };
  return nextRound(beforeFirstRound, context);
}

export function act(
  state: DiplomatsState,
  seat: Actor,
  action: DiplomatsAction,
  context: Context,
): Step<Diplomats> | Refusal<DiplomatsRefusal> {
  if (seat === 'narrator') return refuse('playersOnly');
  const reason = whyRefused(publicView(state), seat, action);
  return reason
    ? refuse(reason)
    : checkRoundEnd(state, perform(state, seat, action, context), context);
}

function perform(
  state: DiplomatsState,
  seat: Seat,
  action: DiplomatsAction,
  context: Context,
): Step<Diplomats> {
  switch (action.type) {
    case 'offer':
      return offer(state, seat, action.on);
    case 'grab':
      return grab(state, seat, context);
    case 'counter':
      return counter(state, seat, action.target, context);
    case 'shoot':
      return shoot(state, seat, action.target, context);
    case 'haunt':
      return haunt(state, seat, action.target);
    case 'drop':
      return returnGun(state, seat, 'dropped', context);
  }
}

export function deadlines(state: DiplomatsState, tempo: Tempo): Deadline<DiplomatsTimer>[] {
  const { phase, since } = state;
  const timer = { type: 'phase' } as const;
  switch (phase.name) {
    case 'look':
      return [{ timer, ...beat(LOOK_MS, since, tempo) }];
    case 'table':
      return [{ timer, ...waitFor(ROUND_MS, since, tempo) }, ...gunDeadlines(state)];
    case 'hush':
      return [{ timer, ...beat(HUSH_MS, since, tempo) }];
    case 'verdict':
      return [{ timer, stopsWait: true, ...narratedBeat(VERDICT_MS, since, tempo) }];
    case 'over':
      return [];
  }
}

/**
 * `choices` is not given the time, so whatever becomes allowed later needs a deadline to change the
 * view.
 */
function gunDeadlines({ guns, diplomats }: DiplomatsState): Deadline<DiplomatsTimer>[] {
  const held = guns
    .filter((gun) => gun !== null)
    .map(
      ({ holder, ready, readyAt, returnsAt }): Deadline<DiplomatsTimer> => ({
        kind: 'rule',
        at: ready ? returnsAt : readyAt,
        timer: { type: ready ? 'return' : 'ready', seat: holder },
      }),
    );
  const rests = diplomats.flatMap(({ restsUntil }, seat): Deadline<DiplomatsTimer>[] =>
    restsUntil === null ? [] : [{ kind: 'rule', at: restsUntil, timer: { type: 'rested', seat } }],
  );
  return [...held, ...rests];
}

export function expire(
  state: DiplomatsState,
  context: Context,
  timer: DiplomatsTimer,
): Step<Diplomats> {
  switch (timer.type) {
    case 'ready':
      return readyGun(state, timer.seat);
    case 'return':
      return checkRoundEnd(state, returnGun(state, timer.seat, 'heldTooLong', context), context);
    case 'rested':
      return endRest(state, timer.seat);
    case 'phase':
      return closePhase(state, context);
  }
}

function closePhase(state: DiplomatsState, context: Context): Step<Diplomats> {
  switch (state.phase.name) {
    case 'look':
      return { state: enter(state, { name: 'table' }, context), events: [] };
    case 'table':
      return stopRound(state, 'time', context);
    case 'hush':
      return giveVerdict(state, state.phase.cause, context);
    default:
      return nextRound(state, context);
  }
}
