import {
  type AddressedEvent,
  advance,
  allSeats,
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
import type { LiveMatch, State } from '../state.ts';
import { lineupOf, NO_BOTS, showBots, startBots } from './bots.ts';
import { noHeatsYet, stepHeats } from './live-heats.ts';
import { NO_PREDICTIONS, settlePredictions, withPrediction } from './predictions.ts';

interface Step {
  readonly live: LiveMatch;
  readonly events: readonly AddressedEvent<Typed>[];
  readonly botFault?: unknown;
}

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
  const { botFault, ...bots } = isInHeats(match)
    ? { bots: null, ...stepHeats(noHeatsYet(record.baseTurn), { ...opening, match }) }
    : { heats: null, ...startBots(lineup, started) };
  const history = {
    log: [],
    turnBegan: 0,
    hasBegun: false,
    deeds: [],
    story: storyAfterStep(NO_STORY, started),
    predictions: NO_PREDICTIONS,
  };
  const live = { ...history, ...viewsOf(match), lineup, ...bots };
  return { live, events: started.events, botFault };
}

export function replayLog(
  record: TableRecord,
  match: MatchRecord,
  log: readonly LogLine[],
): LiveMatch {
  return log.reduce((live, line, index) => {
    const step = stepMatch(live, line);
    if (isRefusal(step)) throw new InputError(`log.${index}: refused (${step.refused})`);
    return step.live;
  }, beginMatch(record, match).live);
}

/** Plays one more line of the log, if the rules accept it. */
export function append(state: State, before: LiveMatch, sent: LogLine): Decision {
  // A late tap may be older than a move that it did not race, but a log's times never go back.
  const line = 'at' in sent ? { ...sent, at: Math.max(sent.at, before.match.now) } : sent;
  const step = stepMatch(before, line);
  if (isRefusal(step)) return { ok: false, reason: step.refused };
  return {
    ok: true,
    state: { ...state, live: step.live },
    writes: [{ type: 'line', index: before.log.length, line }],
    events: step.events,
    botFault: step.botFault,
    // The first line ends the lesson, which the lobby shows.
    sameLobby: before.hasBegun,
  };
}

function stepMatch(live: LiveMatch, line: LogLine): Step | Refusal {
  const log = [...live.log, line];
  if (line.type === 'predict') {
    const predictions = withPrediction(live.predictions, line);
    return { live: { ...live, log, predictions }, events: [] };
  }
  const progress = advance(live.match, line);
  if (isRefusal(progress)) return progress;
  const { match, events } = progress;
  const deeds = deedsOf(match.game, events);
  const { lineup, heats } = live;
  const { botFault, ...bots } =
    heats && isInHeats(match)
      ? stepHeats(heats, { ...progress, match, entry: line, deeds, lineup, logLength: log.length })
      : live.bots
        ? showBots(live.bots, line, progress)
        : NO_BOTS;
  const hasForecasts = live.predictions.forecasts.size > 0;
  const next = {
    ...live,
    ...viewsOf(match),
    ...bots,
    log,
    turnBegan: match.state.turn === live.match.state.turn ? live.turnBegan : log.length,
    hasBegun: live.hasBegun || line.type !== 'say',
    deeds: [...live.deeds, ...deeds],
    story: heats ? live.story : storyAfterEntry(live.story, line, progress),
  };
  const predictions = hasForecasts
    ? settlePredictions(live.predictions, deeds, next)
    : live.predictions;
  return { live: { ...next, predictions }, events, botFault };
}

/** Only public events count, since everyone can see what is counted. */
function deedsOf(game: Game, events: readonly AddressedEvent<Typed>[]): Deed[] {
  return events.flatMap(({ to, event }) => (to === 'all' ? (game.deeds?.(event) ?? []) : []));
}

type Views = Pick<LiveMatch, 'match' | 'view' | 'secrets' | 'countdown' | 'deadline' | 'winners'>;

function viewsOf(match: Match): Views {
  const { game, state, header } = match;
  return {
    match,
    view: game.publicView(state),
    secrets: allSeats(header.seats).map((seat) => game.privateView(state, seat)),
    countdown: countdownOf(match),
    deadline: nextDeadline(match),
    winners: game.outcome(state)?.winners ?? null,
  };
}
