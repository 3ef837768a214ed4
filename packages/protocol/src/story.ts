import type { Match, Seat, Story } from '@standoff/rules';

/** How the match's story stands, from `turn` until the next one is sent. */
export interface StoryView {
  readonly turn: number;
  /** The match time at which this turn began. */
  readonly since: number;
  readonly remark?: readonly [topic: string, nth: number, ...seats: Seat[]];
  /** Once the match is over, the public view of its best moment, if anyone fell. */
  readonly highlight?: object;
}

export function storyView(
  { game, state }: Match,
  { remark, best }: Story,
  turn: number,
): StoryView {
  return {
    turn,
    since: state.since,
    ...(remark && { remark: [remark.topic, remark.nth, ...remark.seats] }),
    ...(best && game.outcome(state) && { highlight: best.view }),
  };
}
