import type { Advance, Entry, Match, Progress } from './match.ts';
import { eventsFor } from './step.ts';
import type { Claim, StoryNotice, Storyteller } from './storyteller.ts';
import type { Remark } from './talk.ts';

/** What the narrator remarks on. */
export interface StoryRemark extends StoryNotice {
  /** How often this topic has been used before in the match. */
  readonly nth: number;
}

/** A match as its narrator has followed it, from public events, public views and one-tap lines. */
export interface Story {
  /** It stays until the turn ends, or a newer one comes. */
  readonly remark: StoryRemark | null;
  /** The public view just after the most remarkable fall so far. */
  readonly best: { readonly view: object; readonly weight: number } | null;
  readonly turn: number;
  readonly uses: Readonly<Record<string, number>>;
  readonly talk: { readonly round: string | number; readonly claims: readonly Claim[] } | null;
  readonly memory: unknown;
}

/** The story before a match's first step. */
export const NO_STORY: Story = {
  remark: null,
  best: null,
  turn: -1,
  uses: {},
  talk: null,
  memory: undefined,
};

/** A game with no storyteller has no remarks, but still has a best moment. */
const SILENT: Storyteller = {
  topics: {},
  memory: null,
  roundOf: () => 0,
  notice: () => ({ memory: null, notices: [] }),
};

/** Follows one step: the opening of a match, one deadline or one move. */
export function storyAfterStep(story: Story, step: Progress): Story {
  const { game, state } = step.match;
  const events = eventsFor(step.events, null);
  const isNewTurn = state.turn !== story.turn;
  if (!isNewTurn && events.length === 0) return story;

  const teller = game.story ?? SILENT;
  const view = game.publicView(state);
  const claims = claimsIn(story, teller.roundOf(view));
  const seen = { view, events, isNewTurn, claims };
  const { memory, notices } = teller.notice(story.memory ?? teller.memory, seen);
  const ranked = notices.toSorted((a, b) => weightOf(teller, b) - weightOf(teller, a));
  const usesOf = ({ topic }: StoryNotice): number => story.uses[topic] ?? 0;
  const fresh = ranked.find((notice) => usesOf(notice) < (teller.topics[notice.topic] ?? 0));
  const remark = fresh && { topic: fresh.topic, seats: fresh.seats, nth: usesOf(fresh) };

  const hasFall = events.some((event) => game.deeds?.(event).some(({ kind }) => kind === 'fell'));
  const weight = weightOf(teller, ranked[0]);
  // Of two falls that are as remarkable, the later had more at stake.
  const isBest = hasFall && weight >= (story.best?.weight ?? 0);
  return {
    remark: remark ?? (isNewTurn ? null : story.remark),
    best: isBest ? { view, weight } : story.best,
    turn: state.turn,
    uses: remark ? { ...story.uses, [remark.topic]: remark.nth + 1 } : story.uses,
    talk: claims.length > 0 ? story.talk : null,
    memory,
  };
}

/** Notes a one-tap line, which replaces the same seat's earlier use of it. Chat is ignored. */
export function storyAfterTalk(story: Story, { game, state }: Match, said: Remark): Story {
  const { seat, words } = said;
  if (!game.story || 'text' in words) return story;
  const round = game.story.roundOf(game.publicView(state));
  const others = claimsIn(story, round).filter(
    (claim) => claim.seat !== seat || claim.line !== words.line,
  );
  const claim = { seat, line: words.line, to: words.to ?? null };
  return { ...story, talk: { round, claims: [...others, claim] } };
}

/** Follows one entry of the log, with every deadline that fell before it. */
export function storyAfterEntry(
  story: Story,
  entry: Entry | null,
  { match, steps }: Advance,
): Story {
  return entry?.type === 'say'
    ? storyAfterTalk(story, match, entry)
    : steps.reduce(storyAfterStep, story);
}

function claimsIn({ talk }: Story, round: string | number): readonly Claim[] {
  return talk?.round === round ? talk.claims : [];
}

function weightOf({ topics }: Storyteller, notice: StoryNotice | undefined): number {
  if (!notice) return 0;
  const order = Object.keys(topics);
  return order.length - order.indexOf(notice.topic);
}
