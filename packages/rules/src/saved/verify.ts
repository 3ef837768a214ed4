import { at, type Frame, type Match, type ReplayedFrames, replayFrames } from '../engine/index.ts';
import { rulesFor } from '../heats/index.ts';
import { findRules } from './find-rules.ts';
import { commitmentOf, mixSeed } from './proof.ts';
import { damaged } from './read-error.ts';
import type { SavedMatch } from './saved-match.ts';

/** The first thing found wrong with a saved match. Indexes count from 0, as in the file. */
export type Flaw =
  | { readonly wrong: 'seed'; readonly part: 'commitment' | 'mix' }
  | { readonly wrong: 'deal'; readonly index: number }
  /** `reason` is a refusal, `endless`, or `unfinished` with the index one past the last entry. */
  | { readonly wrong: 'log'; readonly index: number; readonly reason: string }
  | { readonly wrong: 'result'; readonly part: 'winners' | 'scores' };

export type Verdict =
  | { readonly ok: true }
  | (Flaw & { readonly ok: false /** One line of English. */; readonly message: string });

/**
 * Checks that the commitment leads to the seed, the seed to the deals, and the log to the result.
 */
export function verifyMatch(saved: SavedMatch): Verdict {
  const flaw = seedFlaw(saved) ?? playFlaw(saved);
  return flaw ? { ok: false, ...flaw, message: describe(flaw) } : { ok: true };
}

/**
 * Every state of a saved match, in order. Throws a `SavedMatchError` if its log breaks the rules.
 */
export function framesOf(saved: SavedMatch): readonly Frame[] {
  const { frames, fault } = replaySaved(saved);
  if (fault) throw damaged(`log.${fault.index}`, `the rules refuse it (${fault.reason})`);
  return frames;
}

function replaySaved({ game, rules, header, log }: SavedMatch): ReplayedFrames {
  // Field by field, because a header that brought its own `deals` would overrule the seed.
  const { seats, settings, seed, tempo, heats } = header;
  const played = rulesFor(findRules(game, rules), header);
  return replayFrames(played, { seats, settings, seed, tempo, heats }, log);
}

function seedFlaw({ proof, header }: SavedMatch): Flaw | null {
  const { serverSeed, commitment, contributions } = proof;
  if (commitmentOf(serverSeed) !== commitment) return { wrong: 'seed', part: 'commitment' };
  if (mixSeed(serverSeed, contributions) !== header.seed) return { wrong: 'seed', part: 'mix' };
  return null;
}

function playFlaw(saved: SavedMatch): Flaw | null {
  const { frames, fault } = replaySaved(saved);
  const { match } = at(frames, frames.length - 1);
  // Deals are checked before the log, because a wrong deal would make legal moves look illegal.
  const { deals } = match.drawn;
  const index = deals.findIndex((deal, each) => !isSameJson(deal, saved.deals[each]));
  if (index >= 0) return { wrong: 'deal', index };
  if (fault) return { wrong: 'log', ...fault };
  return endingFlaw(saved, match);
}

function endingFlaw(
  { log, deals, result }: SavedMatch,
  { game, state, drawn }: Match,
): Flaw | null {
  const outcome = game.outcome(state);
  if (!outcome) return { wrong: 'log', index: log.length, reason: 'unfinished' };
  if (deals.length > drawn.deals.length) return { wrong: 'deal', index: drawn.deals.length };
  if (!isSameJson(outcome.winners, result.winners)) return { wrong: 'result', part: 'winners' };
  if (!isSameJson(game.scores(state), result.scores)) return { wrong: 'result', part: 'scores' };
  return null;
}

/** Compares two JSON values, ignoring key order. It recurses no deeper than `truth` goes. */
function isSameJson(truth: unknown, claim: unknown): boolean {
  if (!isNested(truth) || !isNested(claim)) return truth === claim;
  const keys = Object.keys(truth);
  return (
    Array.isArray(truth) === Array.isArray(claim) &&
    keys.length === Object.keys(claim).length &&
    keys.every((key) => isSameJson(truth[key], claim[key]))
  );
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function describe(flaw: Flaw): string {
  switch (flaw.wrong) {
    case 'seed':
      return flaw.part === 'commitment'
        ? "wrong seed: the server's seed does not match its commitment"
        : "wrong seed: it is not the mix of the server's seed and the players' contributions";
    case 'deal':
      return `wrong deal: deals.${flaw.index} is not what the seed deals`;
    case 'log':
      return flaw.reason === 'unfinished'
        ? 'wrong log: it stops before the match is over'
        : `wrong log: the rules refuse log.${flaw.index} (${flaw.reason})`;
    case 'result':
      return `wrong result: the log gives other ${flaw.part}`;
  }
}
