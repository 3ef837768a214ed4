import {
  at,
  countdownOf,
  eventsFor,
  type Frame,
  NO_STORY,
  type Remark,
  type Story,
  storyAfterStep,
  storyAfterTalk,
  type Typed,
} from '@standoff/rules';

/** However long the players took to think, a replay waits no longer than this. */
const LONGEST_WAIT_MS = 2_500;
const LONGEST_BEAT_MS = 8_000;
const BUBBLE_MS = 4_000;

/** One stop on the timeline: a new state, or something said. */
export interface Moment {
  readonly frame: Frame;
  /** Match time. */
  readonly at: number;
  /** The match time at which its turn began. */
  readonly since: number;
  /** When it comes in the replay, which cuts long waits short. */
  readonly playsAt: number;
  /** The public events that it brings. */
  readonly events: readonly Typed[];
  readonly remark: Remark | null;
  /** The talk that is still on show, at most one remark a seat. */
  readonly bubbles: readonly Remark[];
  /** The narrator's remark, and the best moment so far. */
  readonly story: Story;
}

/** A match as the moments of its replay, in order. Never empty. */
export function momentsOf(frames: readonly Frame[]): Moment[] {
  const moments: Moment[] = [];
  let talk: { remark: Remark; until: number }[] = [];

  function add(frame: Frame, time: number, remark: Remark | null): void {
    const last = moments.at(-1);
    // A file may date a remark as it likes, and the clock must still run forwards.
    const when = Math.max(time, last?.at ?? 0);
    const playsAt = last ? last.playsAt + Math.min(when - last.at, longestHold(last)) : 0;
    talk = talk.filter((said) => said.until > playsAt && said.remark.seat !== remark?.seat);
    if (remark) talk.push({ remark, until: playsAt + BUBBLE_MS });
    const events = remark ? [] : eventsFor(frame.events, null);
    const bubbles = talk.map((said) => said.remark);
    const before = last?.story ?? NO_STORY;
    const story = remark
      ? storyAfterTalk(before, frame.match, remark)
      : storyAfterStep(before, frame);
    const { since } = frame.match.state;
    moments.push({ frame, at: when, since, playsAt, events, remark, bubbles, story });
  }

  for (const [index, frame] of frames.entries()) {
    add(frame, frame.at, null);
    const endsAt = frames[index + 1]?.at ?? frame.at;
    for (const remark of frame.remarks) add(frame, Math.min(remark.at, endsAt), remark);
  }
  return moments;
}

function longestHold({ frame }: Moment): number {
  return countdownOf(frame.match)?.kind === 'beat' ? LONGEST_BEAT_MS : LONGEST_WAIT_MS;
}

/** The index of the moment that is on show at a time in the replay, from an earlier one. */
export function momentAt(moments: readonly Moment[], playsAt: number, from: number): number {
  let index = from;
  while (index < moments.length - 1 && at(moments, index + 1).playsAt <= playsAt) index++;
  return index;
}

/** Minutes and seconds. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1_000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}
