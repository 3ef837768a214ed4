import {
  allSeats,
  at,
  type CrowdGhost,
  type Game,
  type GameTypes,
  type HeatOptions,
  type MatchHeader,
  type Seat,
} from '../engine/index.ts';
import { planHeats } from './plan.ts';
import { currentHeats, heatOf, roundsReached } from './queries.ts';
import { act, afterHeatStep, deadlines, expire, type Format, start } from './reducer.ts';
import type { HeatsView, HeatView, InHeats } from './types.ts';
import { privateView, publicView, summaryOf } from './views.ts';

export interface HeatsGame<T extends GameTypes = GameTypes> extends Game<InHeats<T>> {
  readonly format: Format<T>;
}

/** The rules that a header asks for: the game itself, or the game in heats. */
export function rulesFor(game: Game, { heats }: Pick<MatchHeader, 'heats'>): Game {
  return heats ? inHeats(game, heats) : game;
}

/**
 * The same game for more players than it seats. They play in even heats at the same time, and the
 * best of each go on, until one heat is left: the final.
 */
export function inHeats<T extends GameTypes>(game: Game<T>, options: HeatOptions): HeatsGame<T> {
  const format = { ...options, game };

  /** Asks about the heat in which a seat is playing. Undefined if they are in none. */
  function inOwnHeat<Answer>(
    { heats }: HeatsView<T>,
    seat: Seat,
    ask: (view: T['publicView'], own: Seat) => Answer,
  ): Answer | undefined {
    const { view, seats, winners } = at(heats, heatOf(heats, seat));
    return winners ? undefined : ask(view, seats.indexOf(seat));
  }

  return {
    format,
    id: game.id,
    version: game.version,
    settings: game.settings,
    action: game.action,
    seats(settings) {
      const { seats } = planHeats(game, settings, options);
      return { min: seats, max: seats };
    },

    start: (_seats, settings, context) => start(format, settings, context),
    act: (state, actor, action, context) => act(format, state, actor, action, context),
    deadlines: (state, tempo) => deadlines(format, state, tempo),
    expire: (state, context, timer) => expire(format, state, context, timer),
    turnFor: ({ heats, narratorTurn }, actor) =>
      actor === 'narrator' ? narratorTurn : at(heats, heatOf(heats, actor)).turn,

    publicView: (state) => publicView(format, state),
    privateView: (state, seat) => privateView(format, state, seat),
    choices: (outer, { mine }, seat) =>
      inOwnHeat(outer, seat, (view, own) => game.choices(view, mine, own)) ?? [],
    calls: (outer) =>
      currentHeats(outer).length > 1 ? [] : playing(outer).flatMap(({ view }) => game.calls(view)),

    scores(state) {
      const summary = summaryOf(format, state);
      const { seats } = planHeats(game, state.settings, options);
      return allSeats(seats).map((seat) => roundsReached(summary, seat));
    },
    outcome: (state) =>
      state.phase.name === 'over'
        ? { winners: summaryOf(format, state).heats.at(-1)?.winners ?? [] }
        : null,

    isTeamWin: ({ heats }) => game.isTeamWin?.(at(heats, heats.length - 1).state) === true,
    isIdleMove: (outer, action, seat) =>
      inOwnHeat(outer, seat, (view, own) => game.isIdleMove?.(view, action, own)) === true,
    isRace: (outer, action, seat) =>
      seat !== undefined &&
      inOwnHeat(outer, seat, (view, own) => game.isRace?.(view, action, own)) === true,
    isOut: (outer, seat) =>
      inOwnHeat(outer, seat, (view, own) => game.isOut?.(view, own) === true) ?? true,
    ...(game.moveForAbsent && {
      moveForAbsent(outer, absent) {
        for (const { view, seats } of playing(outer)) {
          const away = allSeats(seats.length).filter((own) => absent.includes(at(seats, own)));
          const move = away.length > 0 && game.moveForAbsent?.(view, away);
          if (move) return { ...move, seat: at(seats, move.seat) };
        }
        return null;
      },
    }),
    deeds: ({ seats, event }) =>
      (game.deeds?.(event) ?? []).map((deed) => ({ ...deed, seat: at(seats, deed.seat) })),
    lines: (outer) => [...new Set(playing(outer).flatMap(({ view }) => game.lines?.(view) ?? []))],
    ...(game.crowd && { crowd: crowdInHeats(format, game.crowd) }),
  };
}

function playing<T extends GameTypes>({ heats }: HeatsView<T>): HeatView<T>[] {
  return heats.filter(({ winners }) => !winners);
}

function crowdInHeats<T extends GameTypes>(
  format: Format<T>,
  crowd: CrowdGhost<T>,
): CrowdGhost<InHeats<T>> {
  return {
    targets: (outer) =>
      playing(outer).flatMap(({ view, seats }) => crowd.targets(view).map((own) => at(seats, own))),
    haunted: (outer) =>
      playing(outer).some(({ view, seats }) => seats[crowd.haunted(view) ?? -1] === outer.haunted)
        ? outer.haunted
        : null,
    haunt(state, target, context) {
      const index = heatOf(state.heats, target);
      const heat = at(state.heats, index);
      const step = crowd.haunt(heat.state, heat.seats.indexOf(target), context);
      return afterHeatStep(format, { ...state, haunted: target }, index, step, context);
    },
  };
}
