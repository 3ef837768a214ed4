import { createMixer, type Mixer } from './mixer.ts';
import type { Sound } from './sound.ts';
import { playSound } from './synth.ts';
import { wakeVoice } from './voice.ts';

/** Safari counts the end of a touch as a gesture, but not its start, and not every tap clicks. */
const GESTURES = ['click', 'touchend', 'keydown'];
/** Time for the audio thread to be handed a sound before it is due, so that its attack is whole. */
const LEAD_SECONDS = 0.02;

/** This page's one audio output. Browsers keep it shut until the user has tapped or typed. */
class Speaker {
  readonly #listeners = new Set<() => void>();
  #context: AudioContext | null = null;
  #mixer: Mixer | null = null;

  readonly exists = typeof AudioContext !== 'undefined';

  /** Where to send sound, or null while none would be heard. */
  readonly output = (): AudioNode | null =>
    this.#context?.state === 'running' ? (this.#mixer?.input ?? null) : null;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Opens now or at the next gesture, and again after a phone call, until it is switched off. */
  switchOn(): () => void {
    const context = this.#create();
    const resume = (): void => void context.resume().catch(() => undefined);
    const onGesture = (): void => {
      if (context.state !== 'running') resume();
      wakeVoice();
    };
    resume();
    for (const type of GESTURES) document.addEventListener(type, onGesture, true);
    return () => {
      for (const type of GESTURES) document.removeEventListener(type, onGesture, true);
      // Closed rather than suspended, or the tail of a shot would wait to be heard later.
      void context.close();
      this.#context = null;
      this.#mixer = null;
      this.#tell();
    };
  }

  setGain(gain: number): void {
    if (this.#mixer) this.#mixer.volume.value = gain;
  }

  play(sound: Sound): void {
    const output = this.output();
    if (output) playSound(output, sound, output.context.currentTime + LEAD_SECONDS);
  }

  #create(): AudioContext {
    // On an iPhone this mixes with the user's music instead of stopping it.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    const context = new AudioContext();
    context.addEventListener('statechange', () => this.#tell());
    this.#context = context;
    this.#mixer = createMixer(context);
    this.#tell();
    return context;
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const speaker = new Speaker();
