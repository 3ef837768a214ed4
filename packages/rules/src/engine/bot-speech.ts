import type { SpeakerObservation, Talker } from './bot.ts';
import type { Line, SpokenLine } from './bot-beliefs.ts';
import { randomStream, seedFrom } from './chance.ts';
import type { GameTypes } from './types.ts';

/** How readily each level believes what is said. Levels not listed neither listen nor speak. */
export const trustByLevel: Readonly<Partial<Record<string, number>>> = {
  easy: 1.5,
  normal: 1,
  hard: 0.6,
};

/** With more bots than this, each speaks less often, so that the total stays the same. */
const MOST_VOLUNTEERS = 3;
const LEAST_PAUSE_MS = 600;
const MOST_PAUSE_MS = 2_600;

/** What one bot means to say on the current occasion, such as a round. */
export interface SpeechPlan {
  readonly seed: string;
  /** True until it has made its one unprompted remark. */
  readonly willVolunteer: boolean;
  /** What a person has said to it, until it replies. */
  readonly prompt: SpokenLine | null;
  readonly next: { readonly words: Line; readonly at: number } | null;
}

/** Whether and when a bot speaks depends on chance alone, so it gives away no secret. */
export function startSpeechPlan(
  seed: string,
  occasion: string,
  chattiness: number,
  bots: number,
): SpeechPlan {
  const own = seedFrom(`voice at ${occasion} of ${seed}`);
  const willVolunteer =
    randomStream(own).fraction() < chattiness * Math.min(1, MOST_VOLUNTEERS / bots);
  return { seed: own, willVolunteer, prompt: null, next: null };
}

/** Chooses the words afresh as the game changes, but keeps the time first planned for them. */
export function planNextLine<T extends GameTypes>(
  talker: Talker<T>,
  speech: SpeechPlan,
  observation: Omit<SpeakerObservation<T>, 'prompt'>,
  openLines: readonly SpokenLine[],
): SpeechPlan {
  if (!speech.willVolunteer && !speech.prompt) return speech;
  // The same random numbers all through an occasion, so that a bot that lies does so consistently.
  const random = randomStream(speech.seed, 1);
  const pause = random.int(LEAST_PAUSE_MS, MOST_PAUSE_MS);
  const words = talker.speak({ ...observation, prompt: speech.prompt }, random);
  const repeats = openLines.some(
    ({ seat, line, to }) => seat === observation.seat && line === words?.line && to === words.to,
  );
  if (!words || repeats) return { ...speech, next: null };
  return { ...speech, next: { words, at: speech.next?.at ?? observation.now + pause } };
}
