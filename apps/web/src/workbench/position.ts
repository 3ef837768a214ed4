import {
  advance,
  deadlinesOf,
  type Entry,
  type Game,
  games,
  isRefusal,
  type Match,
  type Narrator,
  NEVER,
  NO_STORY,
  nextDeadline,
  type Progress,
  type Refusal,
  type Story,
  seedFrom,
  startMatch,
  storyAfterStep,
} from '@standoff/rules';
import { type BotDriver, bots, nextEntry, observe, startBotDriver } from '@standoff/rules/bots';
import { type Setup, settingsOf } from './setup.ts';

/** The match and its bots after one entry of the log. */
export interface Position extends Progress {
  /** Null at the start. */
  readonly entry: Entry | null;
  readonly driver: BotDriver;
  readonly story: Story;
}

export function firstPosition(setup: Setup): Position {
  const game: Game = games[setup.game];
  // The header of a script, so that a saved one has the same deals and deadlines.
  const started = startMatch(game, {
    seats: setup.seats,
    settings: settingsOf(setup),
    seed: seedFrom(setup.seed),
    tempo: { pace: 'normal', narrator: 'human' },
    deals: [],
  });
  const driver = startBotDriver(bots[setup.game], setup.lineup, started);
  return { ...started, entry: null, driver, story: storyAfterStep(NO_STORY, started) };
}

export function positionAfter(before: Position, entry: Entry): Position | Refusal {
  const result = advance(before.match, entry);
  if (isRefusal(result)) return result;
  const driver = observe(before.driver, entry, result);
  const story = result.steps.reduce((told, step) => storyAfterStep(told, step), before.story);
  return { match: result.match, events: result.events, entry, driver, story };
}

/** What happens next if nobody taps: a bot's move, a deadline or the automatic narrator's call. */
export function dueEntry({ match, driver }: Position, narrator: Narrator): Entry | null {
  const entry = nextEntry(driver, match);
  const call = narrator === 'automatic' ? automaticCall(match) : null;
  return call && call.at < (entry?.at ?? NEVER) ? call : entry;
}

/** A script has no automatic narrator, so this makes a person's call at the time that it would. */
function automaticCall(match: Match): Entry | null {
  if (deadlinesOf(match)[0]?.at !== NEVER) return null;
  const due = nextDeadline({ ...match, tempo: { ...match.tempo, narrator: 'automatic' } });
  if (!due) return null;
  const at = Math.max(due.at, match.now);
  const [action] = match.game.calls(match.game.publicView(match.state));
  return action ? { type: 'act', actor: 'narrator', action, at } : { type: 'timeout', at };
}
