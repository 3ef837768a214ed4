import {
  type AddressedEvent,
  advance,
  allSeats,
  at,
  countdownOf,
  type Deed,
  type Game,
  games,
  InputError,
  isGameId,
  isInHeats,
  isRefusal,
  type Match,
  NO_STORY,
  nextDeadline,
  type Refusal,
  rulesAt,
  rulesFor,
  startMatch,
  storyAfterEntry,
  storyAfterStep,
  type Typed,
} from '@standoff/rules';
import type { Decision } from '../change.ts';
import type { LogLine, MatchRecord, TableRecord } from '../record.ts';
import type { LiveHeats, LiveMatch, State } from '../state.ts';
import { type BotsStep, lineupOf, NO_BOTS, showBots, startBots } from './bots.ts';
import { noHeatsYet, stepHeats, viewsInHeats } from './live-heats.ts';
import { NO_PREDICTIONS, settlePredictions, withPrediction } from './predictions.ts';

interface Step {
  readonly live: LiveMatch;
  readonly events: readonly AddressedEvent<Typed>[];
  readonly botFault?: unknown;
}

/** The bots after a step and, in a match in heats, the heats. */
type Following = BotsStep & { readonly heats?: LiveHeats | null };

export function gameOf(id: string): Game {
  if (!isGameId(id)) throw new InputError('game: not one that this server has');
  return games[id];
}

/** A match is played to its end by the version of the rules with which it began. */
export function beginMatch(record: TableRecord, { version, header }: MatchRecord): Step {
  const rules = rulesAt(gameOf(record.game), version);
  if (!rules) throw new InputError('match.version: not one that this server has');
  const started = startMatch(rulesFor(rules, header), header);
  const lineup = lineupOf(record);
  const { match } = started;
  const opening = { ...started, steps: [], entry: null, deeds: [], lineup, logLength: 0 };
  const {
    heats = null,
    bots,
    botMove,
    botFault,
  }: Following = isInHeats(match)
    ? stepHeats(noHeatsYet(record.baseTurn), { ...opening, match })
    : startBots(lineup, started);
  const live = {
    ...viewsOf(match, heats, null),
    match,
    log: [],
    turnBegan: 0,
    hasBegun: false,
    deeds: [],
    story: storyAfterStep(NO_STORY, started),
    predictions: NO_PREDICTIONS,
    lineup,
    bots,
    botMove,
    heats,
  };
  return { live, events: started.events, botFault };
}

export function replayLog(
  record: TableRecord,
  match: MatchRecord,
  log: readonly LogLine[],
): LiveMatch {
  return log.reduce((live, _line, index) => {
    const step = stepMatch(live, log, index);
    if (isRefusal(step)) throw new InputError(`log.${index}: refused (${step.refused})`);
    return step.live;
  }, beginMatch(record, match).live);
}

/** Plays one more line of the log, if the rules accept it. */
export function append(state: State, before: LiveMatch, sent: LogLine): Decision {
  // A late tap may be older than a move that it did not race, but a log's times never go back.
  const { now } = before.match;
  const line = 'at' in sent && sent.at < now ? { ...sent, at: now } : sent;
  const index = before.log.length;
  const step = stepMatch(before, [...before.log, line], index);
  if (isRefusal(step)) return { ok: false, reason: step.refused };
  return {
    ok: true,
    state: { ...state, live: step.live },
    writes: [{ type: 'line', index, line }],
    events: step.events,
    botFault: step.botFault,
    // The first move ends the lesson, which the lobby shows.
    sameLobby: before.hasBegun === step.live.hasBegun,
  };
}

/** Takes in the line at `index`. A replay gives the whole log each time, which saves copying it. */
function stepMatch(live: LiveMatch, log: readonly LogLine[], index: number): Step | Refusal {
  const line = at(log, index);
  if (line.type === 'predict') {
    const predictions = withPrediction(live.predictions, line);
    return { live: { ...live, log, predictions }, events: [] };
  }
  const progress = advance(live.match, line);
  if (isRefusal(progress)) return progress;
  const { match, events, steps } = progress;
  const deeds = deedsOf(match.game, events);
  const { lineup, predictions } = live;
  const logLength = index + 1;
  const {
    heats = null,
    bots,
    botMove,
    botFault,
  }: Following = live.heats && isInHeats(match)
    ? stepHeats(live.heats, { match, events, steps, entry: line, deeds, lineup, logLength })
    : live.bots
      ? showBots(live.bots, line, progress)
      : NO_BOTS;
  const { view, secrets, countdown, deadline, winners } =
    line.type === 'say' ? live : viewsOf(match, heats, live);
  const next: LiveMatch = {
    match,
    log,
    turnBegan: match.state.turn === live.match.state.turn ? live.turnBegan : logLength,
    hasBegun: live.hasBegun || line.type !== 'say',
    view,
    secrets,
    countdown,
    deadline,
    winners,
    deeds: deeds.length > 0 ? [...live.deeds, ...deeds] : live.deeds,
    story: heats ? live.story : storyAfterEntry(live.story, line, progress),
    predictions:
      predictions.forecasts.size > 0
        ? settlePredictions(predictions, deeds, { countdown, heats, winners })
        : predictions,
    lineup,
    bots,
    botMove,
    heats,
  };
  return { live: next, events, botFault };
}

/** Only public events count, since everyone can see what is counted. */
function deedsOf(game: Game, events: readonly AddressedEvent<Typed>[]): Deed[] {
  return events.flatMap(({ to, event }) => (to === 'all' ? (game.deeds?.(event) ?? []) : []));
}

type Views = Pick<LiveMatch, 'view' | 'secrets' | 'countdown' | 'deadline' | 'winners'>;

function viewsOf(match: Match, heats: LiveHeats | null, before: LiveMatch | null): Views {
  const { game, state, header } = match;
  const inHeats = heats && isInHeats(match) ? viewsInHeats(match, heats, before) : null;
  return {
    view: inHeats?.view ?? game.publicView(state),
    secrets:
      inHeats?.secrets ?? allSeats(header.seats).map((seat) => game.privateView(state, seat)),
    countdown: countdownOf(match),
    deadline: nextDeadline(match),
    winners: game.outcome(state)?.winners ?? null,
  };
}
