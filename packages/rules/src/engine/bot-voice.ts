import type { SpeakerSight, Talker } from './bot.ts';
import { randomStream, seedFrom } from './chance.ts';
import type { Line, Said } from './hearsay.ts';
import type { GameTypes } from './types.ts';

/** How readily each level believes. The levels that are not here neither listen nor speak. */
export const credulities: Readonly<Partial<Record<string, number>>> = {
  easy: 1.5,
  normal: 1,
  hard: 0.6,
};

/** However many bots there are, they volunteer about as much as this many would. */
const VOICES_AT_A_TABLE = 3;
const LEAST_PAUSE_MS = 600;
const MOST_PAUSE_MS = 2_600;

/** One bot's part in the talk of one occasion. */
export interface Voice {
  readonly seed: string;
  /** It has yet to volunteer the one remark that it means to. */
  readonly eager: boolean;
  /** What a person has said to it, until it replies. */
  readonly prompt: Said | null;
  readonly next: { readonly words: Line; readonly at: number } | null;
}

/** Whether a bot speaks up, and when, comes from its dice alone, and so tells no secret. */
export function freshVoice(
  seed: string,
  occasion: string,
  chattiness: number,
  bots: number,
): Voice {
  const own = seedFrom(`voice at ${occasion} of ${seed}`);
  const eager = randomStream(own).fraction() < chattiness * Math.min(1, VOICES_AT_A_TABLE / bots);
  return { seed: own, eager, prompt: null, next: null };
}

/** The words follow the table as it changes, but keep the time that they were first given. */
export function rehearse<T extends GameTypes>(
  talker: Talker<T>,
  voice: Voice,
  sight: Omit<SpeakerSight<T>, 'prompt'>,
  standing: readonly Said[],
): Voice {
  if (!voice.eager && !voice.prompt) return voice;
  // The same dice all through an occasion, so that a liar keeps to one story.
  const random = randomStream(voice.seed, 1);
  const pause = random.int(LEAST_PAUSE_MS, MOST_PAUSE_MS);
  const words = talker.speak({ prompt: voice.prompt, ...sight }, random);
  const repeats = standing.some(
    ({ seat, line, to }) => seat === sight.seat && line === words?.line && to === words.to,
  );
  if (!words || repeats) return { ...voice, next: null };
  return { ...voice, next: { words, at: voice.next?.at ?? sight.now + pause } };
}
