import { after, pitched, type Sound, series, softer } from '../sound.ts';

/** A card slides, and snaps down. */
export const card: Sound = [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [1_800, 5_000] },
    gain: 0.16,
    attack: 0.05,
    decay: 0.05,
  },
  { wave: 'noise', filter: { type: 'bandpass', hz: [2_400] }, gain: 0.55, at: 0.06, decay: 0.05 },
  { wave: 'sine', hz: [260, 140], gain: 0.18, at: 0.06, decay: 0.06 },
];

export const deal: Sound = series(
  0.11,
  [1, 1.1, 0.94, 1.05].map((ratio) => softer(0.8, pitched(ratio, card))),
);

/** A disc rings in partials that are no harmonics of each other. */
const coin: Sound = [
  { wave: 'sine', hz: [2_640], gain: 0.12, decay: 0.4 },
  { wave: 'sine', hz: [4_570], gain: 0.08, decay: 0.28 },
  { wave: 'sine', hz: [6_150], gain: 0.05, decay: 0.16 },
  { wave: 'noise', filter: { type: 'highpass', hz: [5_000] }, gain: 0.12, decay: 0.02 },
];

export const coins: Sound = [0, 0.09, 0.14, 0.25, 0.3, 0.42, 0.58].flatMap((seconds, index) =>
  after(seconds, pitched(1 + 0.14 * Math.sin(index * 2.1), coin)),
);

/** A knuckle on wood. */
export const knock: Sound = [
  { wave: 'sine', hz: [420, 290], gain: 0.3, decay: 0.1 },
  { wave: 'noise', filter: { type: 'bandpass', hz: [1_100], q: 3 }, gain: 0.5, decay: 0.04 },
];

/** The air in a bottle's neck rings as the cork leaves it. */
export const cork: Sound = [
  { wave: 'sine', hz: [330, 980], gain: 0.5, decay: 0.11 },
  { wave: 'noise', filter: { type: 'bandpass', hz: [1_500], q: 2 }, gain: 0.6, decay: 0.03 },
];

/** Something light bounces off a head. */
export const bonk: Sound = [
  ...pitched(1.5, knock),
  { wave: 'triangle', hz: [520, 260], vibrato: { hz: 22, cents: 180 }, gain: 0.25, decay: 0.4 },
];

export const gavel: Sound = series(0.22, [
  softer(1.6, pitched(0.8, knock)),
  softer(2, pitched(0.74, knock)),
]);

export const footsteps: Sound = series(
  0.13,
  [1, 0.8, 0.6, 0.42, 0.28, 0.16].map((loudness, index) =>
    softer(loudness, pitched(index % 2 === 0 ? 0.55 : 0.62, knock)),
  ),
);

export const tick: Sound = [
  { wave: 'sine', hz: [1_250, 1_100], gain: 0.2, decay: 0.09 },
  { wave: 'noise', filter: { type: 'bandpass', hz: [2_800], q: 4 }, gain: 0.4, decay: 0.025 },
];

/** Two police cars, one further off. */
export const siren: Sound = [
  {
    wave: 'sawtooth',
    hz: [560, 1_150, 700, 1_180, 690, 1_100, 600],
    filter: { type: 'bandpass', hz: [1_300], q: 1.5 },
    gain: 0.3,
    attack: 0.3,
    hold: 1.2,
    decay: 1.3,
  },
  {
    wave: 'triangle',
    hz: [900, 620, 980, 610, 940, 560],
    gain: 0.08,
    at: 0.2,
    attack: 0.5,
    hold: 0.9,
    decay: 1.2,
  },
];

/** A ghost's "woo". */
export const moan: Sound = [
  { wave: 'sine', hz: [330, 560, 500, 540, 300], gain: 0.22, attack: 0.15, hold: 0.25, decay: 0.5 },
];

export const thunder: Sound = [
  {
    wave: 'noise',
    filter: { type: 'lowpass', hz: [5_000, 500] },
    tremolo: { hz: 23, depth: 0.7 },
    gain: 0.6,
    attack: 0.01,
    decay: 0.7,
  },
  {
    wave: 'noise',
    filter: { type: 'lowpass', hz: [600, 160, 90], q: 2 },
    tremolo: { hz: 5.3, depth: 0.6 },
    gain: 1.8,
    at: 0.08,
    attack: 0.15,
    hold: 0.3,
    decay: 2.6,
  },
  {
    wave: 'noise',
    filter: { type: 'lowpass', hz: [320, 80] },
    tremolo: { hz: 3.1, depth: 0.7 },
    gain: 1.6,
    at: 0.7,
    attack: 0.4,
    decay: 2.2,
  },
];

const wings: Sound = [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [900, 1_900], q: 1.2 },
    tremolo: { hz: 11, depth: 1 },
    gain: 0.4,
    attack: 0.08,
    hold: 0.35,
    decay: 1.3,
  },
];

/** Three birds take off, each at its own beat, and one coos. */
export const doves: Sound = [
  ...series(
    0.21,
    [11, 13.5, 9].map((hz) => wings.map((layer) => ({ ...layer, tremolo: { hz, depth: 1 } }))),
  ),
  { wave: 'sine', hz: [430, 560, 500], gain: 0.13, at: 1.1, attack: 0.06, hold: 0.1, decay: 0.15 },
  {
    wave: 'sine',
    hz: [520, 470, 410],
    tremolo: { hz: 26, depth: 0.5 },
    gain: 0.15,
    at: 1.42,
    attack: 0.08,
    hold: 0.25,
    decay: 0.35,
  },
];
