// Follows each heat of a match as a match of its own, with its own bots and its own narrator.
import { isSameData, storyView } from '@standoff/protocol';
import {
  type Advance,
  at,
  countdownOf,
  currentHeats,
  type Deed,
  type Entry,
  entryFrom,
  entryIn,
  type HeatsMatch,
  type HeatsSummary,
  heatOf,
  heatStep,
  heatsSummaryOf,
  joinHeatViews,
  NO_STORY,
  type Progress,
  storyAfterEntry,
  storyAfterStep,
} from '@standoff/rules';
import type { Lineup } from '@standoff/rules/bots';
import type { LiveHeat, LiveHeats, LiveMatch } from '../state.ts';
import { type BotsStep, NO_BOTS, showBots, startBots } from './bots.ts';

/** Long enough for a bang, its close-up and the fall. */
export const SPOTLIGHT_MS = 5_000;

/** A step of the whole match. Its `entry` is null for the opening. */
interface WholeStep extends Advance {
  readonly match: HeatsMatch;
  readonly entry: Entry | null;
  readonly deeds: readonly Deed[];
  readonly lineup: Lineup;
  readonly logLength: number;
}

type HeatsStep = BotsStep & { readonly heats: LiveHeats };
/** Before a match's first step there is no summary. */
type HeatsBefore = Omit<LiveHeats, 'summary'> & { readonly summary?: HeatsSummary };
type HeatStep = Omit<LiveHeat, 'shown'> & { readonly botFault?: unknown };

export function noHeatsYet(baseTurn: number): HeatsBefore {
  return { baseTurn, all: [], spotlight: { heat: 0, until: 0 } };
}

export function stepHeats(before: HeatsBefore, whole: WholeStep): HeatsStep {
  const { state, game } = whole.match;
  let botFault: unknown;
  const all = state.heats.map(({ turn }, index) => {
    const known = before.all[index];
    if (known && !isAffected(known, index, whole)) return known;
    const { botFault: fault, ...heat } = known ? follow(known, index, whole) : begin(index, whole);
    botFault ??= fault;
    const { match } = heat;
    const shown = {
      heat: index,
      view: match.game.publicView(match.state),
      turn: {
        ...storyView(match, heat.story, before.baseTurn + turn),
        countdown: countdownOf(match),
      },
    };
    return { ...heat, shown };
  });
  const latest = heatsSummaryOf(game.format, state, before.summary);
  // While it is the same object, nobody need work out again who is shown which heat.
  const summary = before.summary && isSameData(before.summary, latest) ? before.summary : latest;
  const spotlight = spotlightAfter(before.spotlight, summary, whole);
  const [botMove = null] = all
    .flatMap(({ seats, botMove }) => (botMove ? entryFrom(seats, botMove) : []))
    .toSorted((a, b) => a.at - b.at);
  return {
    heats: { baseTurn: before.baseTurn, summary, all, spotlight },
    bots: null,
    botMove,
    botFault,
  };
}

/** The whole match's views. Those of a heat that has not changed are taken from `before`. */
export function viewsInHeats(
  { game, state }: HeatsMatch,
  { summary, all }: LiveHeats,
  before: LiveMatch | null,
): Pick<LiveMatch, 'view' | 'secrets'> {
  const secrets = [...(before?.secrets ?? [])];
  for (const [index, heat] of all.entries()) {
    if (heat === before?.heats?.all[index]) continue;
    for (const seat of heat.seats) secrets[seat] = game.privateView(state, seat);
  }
  return {
    view: joinHeatViews(
      state,
      summary,
      all.map(({ shown }) => shown.view),
    ),
    secrets,
  };
}

function isAffected(known: LiveHeat, index: number, { match, entry }: WholeStep): boolean {
  return (
    known.match.state !== at(match.state.heats, index).state ||
    known.match.addedMs !== match.addedMs ||
    (entry !== null && entry.type !== 'expire' && entryIn(known.seats, entry) !== null)
  );
}

function begin(index: number, whole: WholeStep): HeatStep {
  const { seats } = at(whole.match.state.heats, index);
  const step = heatStep(whole, index);
  const lineup = seats.map((seat) => whole.lineup[seat] ?? null);
  const story = storyAfterStep(NO_STORY, step);
  return {
    seats,
    match: step.match,
    turnBegan: whole.logLength,
    story,
    ...startBots(lineup, step),
  };
}

function follow(known: LiveHeat, index: number, whole: WholeStep): HeatStep {
  const own = (step: Progress): Progress => heatStep(step, index, known.match);
  const step = own(whole);
  const { match } = step;
  const entry = whole.entry && entryIn(known.seats, whole.entry);
  return {
    seats: known.seats,
    match,
    turnBegan: match.state.turn === known.match.state.turn ? known.turnBegan : whole.logLength,
    story: storyAfterEntry(known.story, entry, { ...step, steps: whole.steps.map(own) }),
    ...(known.bots ? showBots(known.bots, entry, step) : NO_BOTS),
  };
}

/** The big screen cuts to a bang, unless it is still showing one. */
function spotlightAfter(
  before: LiveHeats['spotlight'],
  summary: HeatsSummary,
  { deeds, match: { now } }: WholeStep,
): LiveHeats['spotlight'] {
  const playing = playingHeats(summary);
  const loud = deeds
    .filter(({ kind }) => kind === 'fell' || kind === 'dodged')
    .map(({ seat }) => heatOf(summary.heats, seat))
    .filter((heat) => playing.includes(heat));
  const isOn = playing.includes(before.heat);
  const bang = loud.includes(before.heat)
    ? before.heat
    : isOn && now < before.until
      ? undefined
      : loud[0];
  if (bang !== undefined) return { heat: bang, until: now + SPOTLIGHT_MS };
  return isOn ? before : { heat: playing[0] ?? summary.heats.length - 1, until: now };
}

export function playingHeats(summary: HeatsSummary): number[] {
  return currentHeats(summary).filter((heat) => !at(summary.heats, heat).winners);
}
