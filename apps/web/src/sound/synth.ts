import type { Glide, Layer, Sound } from './sound.ts';

/** Any shorter, and the start of a layer is a pop. */
const SHORTEST_ATTACK = 0.002;
/** A decay ends 60 dB down. */
const FADED = 0.001;
const NOISE_SECONDS = 3;

/** Plays a sound into a node, from a time on that node's clock. */
export function playSound(output: AudioNode, sound: Sound, when: number): void {
  for (const layer of sound) playLayer(output, layer, when + (layer.at ?? 0));
}

function playLayer(output: AudioNode, layer: Layer, start: number): void {
  const { gain, attack = SHORTEST_ATTACK, hold = 0, decay } = layer;
  const seconds = attack + hold + decay;
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, start + attack + hold)
    .exponentialRampToValueAtTime(gain * FADED, start + seconds);
  envelope.connect(output);
  for (const source of startSources(envelope, layer, start, seconds)) {
    source.stop(start + seconds);
    source.onended = () => envelope.disconnect();
  }
}

/** Starts a layer at full strength, gliding over `seconds`. The caller stops what it returns. */
function startSources(
  output: AudioNode,
  { wave, hz = [], filter, tremolo, vibrato }: Layer,
  start: number,
  seconds: number,
): AudioScheduledSourceNode[] {
  const { context } = output;
  const sources: AudioScheduledSourceNode[] = [];
  let input = output;

  function wobble(param: AudioParam, frequency: number, swing: number): void {
    const source = new OscillatorNode(context, { frequency });
    source.connect(new GainNode(context, { gain: swing })).connect(param);
    source.start(start);
    sources.push(source);
  }

  if (tremolo) {
    const swing = tremolo.depth / 2;
    const swell = new GainNode(context, { gain: 1 - swing });
    wobble(swell.gain, tremolo.hz, swing);
    swell.connect(input);
    input = swell;
  }
  if (filter) {
    const colour = new BiquadFilterNode(context, { type: filter.type, Q: filter.q ?? 0.7 });
    follow(colour.frequency, filter.hz, start, seconds);
    colour.connect(input);
    input = colour;
  }
  if (wave === 'noise') {
    const hiss = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true });
    hiss.connect(input);
    // From anywhere in the buffer, so that no two shots are quite alike.
    hiss.start(start, Math.random() * NOISE_SECONDS);
    return [...sources, hiss];
  }
  const tone = new OscillatorNode(context, { type: wave });
  follow(tone.frequency, hz, start, seconds);
  if (vibrato) wobble(tone.detune, vibrato.hz, vibrato.cents);
  tone.connect(input);
  tone.start(start);
  return [...sources, tone];
}

function follow(frequency: AudioParam, glide: Glide, start: number, seconds: number): void {
  glide.forEach((hz, index) => {
    if (index === 0) frequency.setValueAtTime(hz, start);
    else frequency.exponentialRampToValueAtTime(hz, start + (seconds * index) / (glide.length - 1));
  });
}

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  const noise = noises.get(context) ?? makeNoise(context, 1, NOISE_SECONDS, () => 1);
  noises.set(context, noise);
  return noise;
}

/** White noise, whose strength is `shape` of how far through it is, from 0 to 1. */
export function makeNoise(
  context: BaseAudioContext,
  channels: number,
  seconds: number,
  shape: (progress: number) => number,
): AudioBuffer {
  const length = Math.round(seconds * context.sampleRate);
  const buffer = context.createBuffer(channels, length, context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < length; index++) {
      samples[index] = (Math.random() * 2 - 1) * shape(index / length);
    }
  }
  return buffer;
}
