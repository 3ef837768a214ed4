import { at } from '@standoff/rules';
import type { Bed } from './sound.ts';
import { playSound, startTimbre } from './synth.ts';

const CALM_GAIN = 0.15;
const TENSE_GAIN = 0.32;
/** A drone comes fully in over this much tension. */
const FADE_IN_TENSION = 0.3;
/** Time constants, in seconds: tension creeps up, and the held breath cuts in. */
const SWELL = 0.6;
const CUT = 0.04;

/** Plays a bed until it is stopped, louder, fuller and quicker as the tension rises. */
export class BedPlayer {
  readonly #bed: Bed;
  readonly #bus: GainNode;
  readonly #faders: readonly GainNode[];
  readonly #sources: readonly AudioScheduledSourceNode[];
  #tension = 0;
  #step = 0;
  #stepAt: number;

  constructor(output: AudioNode, bed: Bed) {
    const { context } = output;
    this.#bed = bed;
    this.#stepAt = context.currentTime;
    this.#bus = new GainNode(context, { gain: 0 });
    this.#bus.connect(output);
    this.#faders = bed.drones.map(() => new GainNode(context, { gain: 0 }));
    for (const fader of this.#faders) fader.connect(this.#bus);
    this.#sources = bed.drones.flatMap((drone, index) =>
      startTimbre(at(this.#faders, index), drone, context.currentTime, 0),
    );
  }

  setTension(tension: number): void {
    const now = this.#bus.context.currentTime;
    this.#tension = clamp(tension);
    this.#bus.gain.setTargetAtTime(this.#between(CALM_GAIN, TENSE_GAIN), now, SWELL);
    this.#bed.drones.forEach(({ gain, from }, index) => {
      const share = from === undefined ? 1 : clamp((this.#tension - from) / FADE_IN_TENSION);
      at(this.#faders, index).gain.setTargetAtTime(gain * share, now, SWELL);
    });
  }

  /** Lays down the steps of the next few moments. Those that a stalled page missed are dropped. */
  scheduleAhead(seconds: number): void {
    const { steps, stepSeconds } = this.#bed;
    const now = this.#bus.context.currentTime;
    this.#stepAt = Math.max(this.#stepAt, now);
    while (this.#stepAt < now + seconds) {
      playSound(this.#bus, at(steps, this.#step++ % steps.length), this.#stepAt);
      this.#stepAt += this.#between(...stepSeconds);
    }
  }

  stop(): void {
    const now = this.#bus.context.currentTime;
    this.#bus.gain.setTargetAtTime(0, now, CUT);
    for (const source of this.#sources) {
      source.stop(now + 10 * CUT);
      source.onended = () => this.#bus.disconnect();
    }
  }

  #between(calm: number, tense: number): number {
    return calm + (tense - calm) * this.#tension;
  }
}

function clamp(value: number): number {
  return Math.min(1, Math.max(0, value));
}
