import { playSound } from './synth.ts';
import { type Part, soundOfNote, type Tune } from './tune.ts';

const CALM_GAIN = 0.17;
const TENSE_GAIN = 0.3;
/** Time constants, in seconds: tension creeps up, and the held breath cuts in. */
const SWELL = 0.6;
const CUT = 0.015;
/** At each beat, the tempo goes this share of the way to what the tension asks. */
const ACCELERATION = 0.35;
/** Time for the audio thread to be handed a beat before it is due. */
const LEAD_SECONDS = 0.03;

/** Plays a tune louder, fuller and quicker as the tension rises. It keeps its place when stopped. */
export class TunePlayer {
  readonly #output: AudioNode;
  readonly #tune: Tune;
  /** Each stop leaves one behind, so that the notes already sent to it are never heard. */
  #bus: GainNode | null = null;
  #tension = 0;
  #tempo = 0;
  #beat = 0;
  #beatAt = 0;

  constructor(output: AudioNode, tune: Tune) {
    this.#output = output;
    this.#tune = tune;
  }

  /** From 0 to 1, or null to stop dead. */
  setTension(tension: number | null): void {
    const { context } = this.#output;
    if (tension === null) {
      this.#bus?.gain.setTargetAtTime(0, context.currentTime, CUT);
      this.#bus = null;
      return;
    }
    this.#tension = Math.min(1, Math.max(0, tension));
    const gain = this.#between(CALM_GAIN, TENSE_GAIN);
    if (this.#bus) this.#bus.gain.setTargetAtTime(gain, context.currentTime, SWELL);
    else this.#start(new GainNode(context, { gain }));
  }

  /** Lays down the beats of the next few moments. After a stalled page, the tune goes on late. */
  scheduleAhead(seconds: number): void {
    if (!this.#bus) return;
    const now = this.#output.context.currentTime;
    this.#beatAt = Math.max(this.#beatAt, now + LEAD_SECONDS);
    while (this.#beatAt < now + seconds) {
      this.#tempo += ACCELERATION * (this.#between(...this.#tune.tempo) - this.#tempo);
      for (const part of this.#tune.parts) {
        if (part.from <= this.#tension) this.#playBeat(this.#bus, part);
      }
      this.#beat++;
      this.#beatAt += 60 / this.#tempo;
    }
  }

  /** From the bar line nearest to where it stopped. */
  #start(bus: GainNode): void {
    const { beatsPerBar, tempo } = this.#tune;
    bus.connect(this.#output);
    this.#bus = bus;
    this.#tempo = this.#between(...tempo);
    this.#beat = Math.round(this.#beat / beatsPerBar) * beatsPerBar;
    this.#beatAt = 0;
  }

  #playBeat(bus: GainNode, part: Part): void {
    const { beatsPerBar, swings } = this.#tune;
    const beat = this.#beat % (part.bars * beatsPerBar);
    const beatSeconds = 60 / this.#tempo;
    // Rounded, since a third of a bar is not exact.
    const beatsTo = (bars: number): number => Math.round(bars * beatsPerBar * 48) / 48 - beat;
    const secondsTo = (beats: number): number => beatSeconds * (swings ? swung(beats) : beats);
    part.notes.forEach(({ start, length }, index) => {
      if (Math.floor(beatsTo(start)) !== 0) return;
      const delay = secondsTo(beatsTo(start));
      const seconds = secondsTo(beatsTo(start + length)) - delay;
      playSound(bus, soundOfNote(part, index, seconds), this.#beatAt + delay);
    });
  }

  #between(calm: number, tense: number): number {
    return calm + (tense - calm) * this.#tension;
  }
}

function swung(beats: number): number {
  return beats % 1 === 0.5 ? beats + 1 / 6 : beats;
}
