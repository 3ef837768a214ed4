import { makeNoise } from './synth.ts';

const ROOM_SECONDS = 1.1;
const ROOM_GAIN = 0.35;
/** A compressor makes up the gain that it takes, and lets the front of a bang overshoot. */
const HEADROOM = 0.75;

export interface Mixer {
  readonly input: AudioNode;
  /** From 0 to 1. */
  readonly volume: AudioParam;
}

/** Everything is heard in one room, and then through a limiter. */
export function createMixer(context: BaseAudioContext): Mixer {
  const input = new GainNode(context);
  const room = new ConvolverNode(context, {
    buffer: makeNoise(context, 2, ROOM_SECONDS, (progress) => 1_000 ** -progress),
  });
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 2,
    ratio: 20,
    attack: 0.001,
    release: 0.15,
  });
  const volume = new GainNode(context);

  input.connect(limiter);
  input
    .connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: 3_200 }))
    .connect(room)
    .connect(new GainNode(context, { gain: ROOM_GAIN }))
    .connect(limiter);
  limiter
    .connect(new GainNode(context, { gain: HEADROOM }))
    .connect(volume)
    .connect(context.destination);
  return { input, volume: volume.gain };
}
