import {
  advance,
  type Game,
  type GameTypes,
  type Input,
  isRefusal,
  nextDeadline,
  type Seat,
  seedFrom,
  startMatch,
} from '@standoff/rules';

/** A short match with stacked deals. The stage after each chapter is one picture of the lesson. */
export interface Lesson {
  /** The key of its captions, and the name by which a device remembers it. Usually `lesson`. */
  readonly topic?: string;
  readonly seats: number;
  readonly settings: object;
  readonly deals: readonly unknown[];
  readonly chapters: readonly (readonly Input[])[];
}

/** A game's lesson, and any that take its place in a mode that it does not describe. */
export interface Lessons<View = object> {
  readonly lesson: Lesson;
  readonly modeLessons?: readonly (Lesson & { suits(view: View): boolean })[];
}

export function lessonFor({ lesson, modeLessons }: Lessons, view: object): Lesson {
  return modeLessons?.find(({ suits }) => suits(view)) ?? lesson;
}

export function topicOf({ topic }: Lesson): string {
  return topic ?? 'lesson';
}

/** Ends the open phase. */
export const next: Input = { type: 'timeout' };
/** Lets time run to the next deadline. */
export const wait: Input = { type: 'expire' };

export function plays(actor: Seat | 'narrator', action: object): Input {
  return { type: 'act', actor, action };
}

/** The pictures come from the real rules, so they cannot drift from them. */
export function viewsOf<T extends GameTypes>(game: Game<T>, lesson: Lesson): T['publicView'][] {
  const { seats, settings, deals, chapters } = lesson;
  const tempo = { pace: 'untimed', narrator: 'human' } as const;
  let { match } = startMatch(game, { seats, settings, deals, tempo, seed: seedFrom(game.id) });
  return chapters.map((chapter) => {
    for (const input of chapter) {
      const at = input.type === 'expire' ? (nextDeadline(match)?.at ?? match.now) : match.now;
      const result = advance(match, { ...input, at });
      if (isRefusal(result)) throw new Error(`${JSON.stringify(input)}: ${result.refused}`);
      match = result.match;
    }
    return game.publicView(match.state);
  });
}
