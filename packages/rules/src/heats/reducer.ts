import {
  type Actor,
  type AddressedEvent,
  after,
  at,
  beat,
  type Context,
  type Deadline,
  enter,
  type Game,
  type GameTypes,
  type HeatOptions,
  isRefusal,
  NEVER,
  type Refusal,
  refuse,
  type Seat,
  type Step,
  type Tempo,
} from '../engine/index.ts';
import { firstDraw, nextDraw, placingsIn } from './draw.ts';
import { planHeats } from './plan.ts';
import { currentHeats, heatOf, tempoIn } from './queries.ts';
import type { HeatEvent, HeatsState, InHeats } from './types.ts';

const DRAW_MS = 9_000;
/** Any tempo will do to find which deadline closes a heat's phase. */
const USUAL_TEMPO: Tempo = { pace: 'normal', narrator: 'automatic' };

/** The game that each heat plays, and how the match is split up. */
export interface Format<T extends GameTypes> extends HeatOptions {
  readonly game: Game<T>;
}

export function start<T extends GameTypes>(
  format: Format<T>,
  settings: T['settings'],
  context: Context,
): Step<InHeats<T>> {
  const lineups = firstDraw(planHeats(format.game, settings, format), format.players, context);
  const blank: HeatsState<T> = {
    phase: { name: 'play' },
    turn: 0,
    since: context.now,
    settings,
    round: 0,
    heats: [],
    narratorTurn: 0,
    haunted: null,
  };
  return beginRound(format, blank, lineups, context);
}

export function act<T extends GameTypes>(
  format: Format<T>,
  state: HeatsState<T>,
  actor: Actor,
  action: T['action'],
  context: Context,
): Step<InHeats<T>> | Refusal<T['refusal']> {
  if (actor === 'narrator' && currentHeats(state).length > 1) return refuse('notNow');
  const index = actor === 'narrator' ? state.heats.length - 1 : heatOf(state.heats, actor);
  const heat = at(state.heats, index);
  if (format.game.outcome(heat.state)) return refuse('notNow');
  const own = actor === 'narrator' ? actor : heat.seats.indexOf(actor);
  const step = format.game.act(heat.state, own, action, context);
  return isRefusal(step) ? step : afterHeatStep(format, state, index, step, context);
}

/** Each heat keeps its own time. While there are several, the first deadline stands for them all. */
export function deadlines<T extends GameTypes>(
  { game }: Format<T>,
  state: HeatsState<T>,
  tempo: Tempo,
): Deadline<InHeats<T>['timer']>[] {
  if (state.phase.name === 'over') return [];
  if (state.phase.name === 'draw') return [{ timer: null, ...beat(DRAW_MS, state.since, tempo) }];
  const current = currentHeats(state);
  const isAlone = current.length === 1;
  const all: Deadline<InHeats<T>['timer']>[] = isAlone
    ? []
    : [{ kind: 'wait', at: NEVER, timer: null }];
  for (const heat of current) {
    const { state: inner, isHurried } = at(state.heats, heat);
    for (const due of game.deadlines(inner, tempoIn(tempo, isAlone, isHurried))) {
      all.push({ ...due, timer: { heat, timer: due.timer } });
    }
  }
  return all;
}

export function expire<T extends GameTypes>(
  format: Format<T>,
  state: HeatsState<T>,
  context: Context,
  due: InHeats<T>['timer'],
): Step<InHeats<T>> {
  if (due) {
    const step = format.game.expire(at(state.heats, due.heat).state, context, due.timer);
    return afterHeatStep(format, state, due.heat, step, context);
  }
  if (state.phase.name !== 'draw') return moveAllOn(format, state, context);
  const next = enter({ ...state, round: state.round + 1 }, { name: 'play' }, context);
  return beginRound(format, next, state.phase.lineups, context);
}

/** Takes in a step of one heat. The match's turn rises whenever a heat's does. */
export function afterHeatStep<T extends GameTypes>(
  format: Format<T>,
  before: HeatsState<T>,
  index: number,
  step: Step<T>,
  context: Context,
): Step<InHeats<T>> {
  const { game, preset } = format;
  const heat = at(before.heats, index);
  const events = eventsOf(index, heat.seats, step);
  const isOver = game.outcome(step.state) !== null;
  if (step.state.turn === heat.state.turn && !isOver) {
    const heats = before.heats.with(index, { ...heat, state: step.state });
    return { state: { ...before, heats }, events };
  }
  const others = currentHeats(before).filter((other) => other !== index);
  const finished = others.filter((other) => game.outcome(at(before.heats, other).state));
  const turn = before.turn + 1;
  // The pace changes only as a turn begins, so that nobody's clock jumps.
  const isHurried = preset === 'party' && finished.length > 0;
  const state = {
    ...before,
    turn,
    heats: before.heats.with(index, { ...heat, state: step.state, turn, isHurried }),
    narratorTurn: others.length > 0 ? before.narratorTurn : turn,
  };
  const isLast = isOver && finished.length === others.length;
  return { state: isLast ? endRound(format, state, context) : state, events };
}

function beginRound<T extends GameTypes>(
  format: Format<T>,
  state: HeatsState<T>,
  lineups: readonly (readonly Seat[])[],
  context: Context,
): Step<InHeats<T>> {
  const { round, turn } = state;
  const plan = planHeats(format.game, state.settings, format);
  const heats = [...state.heats];
  const events = lineups.flatMap((seats) => {
    const step = format.game.start(seats.length, plan.settingsFor(seats.length), context);
    heats.push({ round, seats, state: step.state, turn, isHurried: false });
    return eventsOf(heats.length - 1, seats, step);
  });
  return { state: { ...state, heats, narratorTurn: turn }, events };
}

function endRound<T extends GameTypes>(
  format: Format<T>,
  state: HeatsState<T>,
  context: Context,
): HeatsState<T> {
  const { game, players } = format;
  const plan = planHeats(game, state.settings, format);
  const ended = { ...state, since: context.now, narratorTurn: state.turn };
  const heats = plan.rounds[state.round + 1];
  if (heats === undefined) return { ...ended, phase: { name: 'over' } };
  const placings = currentHeats(state).flatMap((heat) =>
    placingsIn(game, at(state.heats, heat), players),
  );
  return { ...ended, phase: { name: 'draw', lineups: nextDraw(plan, placings, heats, context) } };
}

function moveAllOn<T extends GameTypes>(
  format: Format<T>,
  before: HeatsState<T>,
  context: Context,
): Step<InHeats<T>> {
  const turn = before.turn + 1;
  let moved: Step<InHeats<T>> = { state: { ...before, turn, narratorTurn: turn }, events: [] };
  for (const heat of currentHeats(before)) {
    const [closing] = format.game.deadlines(at(before.heats, heat).state, USUAL_TEMPO);
    if (!closing) continue;
    const step = expire(format, moved.state, context, { heat, timer: closing.timer });
    moved = after(moved.events, step);
  }
  return moved;
}

function eventsOf<T extends GameTypes>(
  heat: number,
  seats: readonly Seat[],
  { events }: Step<T>,
): AddressedEvent<HeatEvent<T>>[] {
  return events.map(({ to, event }) => ({
    to: to === 'all' ? to : at(seats, to),
    event: { type: 'heat', heat, seats, event },
  }));
}
