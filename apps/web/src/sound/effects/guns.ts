import { after, pitched, type Sound, softer, themed } from '../sound.ts';
import { splash, squirt } from './water.ts';

/** The crack, the blast, the thump in the chest, and the echo off a far wall. */
export const gunshot = themed({
  classic: [
    { wave: 'noise', filter: { type: 'highpass', hz: [1_800] }, gain: 0.7, decay: 0.07 },
    {
      wave: 'noise',
      filter: { type: 'lowpass', hz: [6_000, 900, 250] },
      gain: 2.2,
      hold: 0.05,
      decay: 0.85,
    },
    { wave: 'triangle', hz: [210, 60, 42, 36], gain: 0.8, hold: 0.03, decay: 0.4 },
    {
      wave: 'noise',
      filter: { type: 'bandpass', hz: [900, 300] },
      gain: 0.9,
      at: 0.22,
      attack: 0.015,
      decay: 1.1,
    },
  ],
  water: squirt,
});

export const cannon = themed({
  classic: [
    ...pitched(0.65, gunshot),
    { wave: 'noise', filter: { type: 'lowpass', hz: [900, 90] }, gain: 1.4, hold: 0.1, decay: 1.7 },
    {
      wave: 'sawtooth',
      hz: [1_400, 160, 50],
      filter: { type: 'lowpass', hz: [2_500] },
      gain: 0.2,
      decay: 0.6,
    },
  ],
  water: [...pitched(0.6, squirt), ...after(0.1, pitched(0.7, splash))],
});

/** Steel on steel: a hammer that falls on nothing. */
export const click: Sound = [
  { wave: 'noise', filter: { type: 'bandpass', hz: [3_400], q: 3 }, gain: 1.1, decay: 0.04 },
  { wave: 'sine', hz: [2_150], gain: 0.12, decay: 0.07 },
  { wave: 'triangle', hz: [620, 380], gain: 0.22, decay: 0.04 },
];

export const cock: Sound = [
  ...softer(0.6, pitched(1.15, click)),
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [1_500, 2_800], q: 4 },
    tremolo: { hz: 70, depth: 1 },
    gain: 0.4,
    at: 0.02,
    attack: 0.06,
    decay: 0.08,
  },
  ...after(0.13, softer(1.4, pitched(0.72, click))),
];

/** An arm swings round, and the gun settles. */
export const aim: Sound = [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [500, 2_200], q: 1.5 },
    gain: 0.3,
    attack: 0.07,
    decay: 0.12,
  },
  ...after(0.09, softer(0.35, pitched(0.8, click))),
];

export const holster: Sound = [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [1_600, 350], q: 1.5 },
    gain: 0.35,
    attack: 0.05,
    decay: 0.22,
  },
  { wave: 'triangle', hz: [220, 110], gain: 0.2, at: 0.12, decay: 0.12 },
];

export const ricochet = themed({
  classic: [
    ...pitched(1.2, click),
    {
      wave: 'sine',
      hz: [3_900, 2_300, 1_500, 1_150],
      tremolo: { hz: 55, depth: 0.6 },
      gain: 0.28,
      hold: 0.08,
      decay: 0.6,
    },
    {
      wave: 'noise',
      filter: { type: 'bandpass', hz: [4_200, 1_300], q: 12 },
      gain: 0.8,
      hold: 0.05,
      decay: 0.5,
    },
  ],
  water: softer(0.6, pitched(1.6, splash)),
});

/** Something heavy hits the floor, and settles. */
export const thud: Sound = [
  { wave: 'triangle', hz: [150, 50], gain: 0.55, decay: 0.3 },
  { wave: 'noise', filter: { type: 'lowpass', hz: [900, 200] }, gain: 0.9, decay: 0.22 },
  { wave: 'noise', filter: { type: 'lowpass', hz: [600, 200] }, gain: 0.5, at: 0.15, decay: 0.18 },
];

export const fall = themed({ classic: thud, water: splash });

/** A cylinder, or a badge, spun and running down for two seconds. */
export const spin: Sound = Array.from({ length: 16 }, (_, index) =>
  after(0.19 * (1.18 ** index - 1), softer(0.5, pitched(1.1 - index / 50, click))),
).flat();

export const rayGun = themed({
  classic: [
    {
      wave: 'sawtooth',
      hz: [2_800, 700, 260, 110],
      filter: { type: 'lowpass', hz: [7_000, 600], q: 6 },
      tremolo: { hz: 42, depth: 0.6 },
      gain: 0.45,
      hold: 0.1,
      decay: 0.45,
    },
    { wave: 'square', hz: [1_900, 330, 90], gain: 0.16, hold: 0.04, decay: 0.35 },
    { wave: 'noise', filter: { type: 'highpass', hz: [3_000] }, gain: 0.35, decay: 0.08 },
    { wave: 'sine', hz: [170, 45], gain: 0.5, decay: 0.3 },
  ],
  water: pitched(1.3, squirt),
});

export const powerUp: Sound = [
  {
    wave: 'sawtooth',
    hz: [160, 880],
    filter: { type: 'lowpass', hz: [500, 3_500], q: 4 },
    tremolo: { hz: 18, depth: 0.6 },
    gain: 0.14,
    attack: 0.3,
    decay: 0.3,
  },
  { wave: 'sine', hz: [320, 1_760], gain: 0.09, attack: 0.3, decay: 0.3 },
];

export const powerDown: Sound = [
  {
    wave: 'sawtooth',
    hz: [900, 220, 55],
    filter: { type: 'lowpass', hz: [3_000, 250], q: 5 },
    tremolo: { hz: 14, depth: 0.7 },
    gain: 0.2,
    hold: 0.3,
    decay: 0.6,
  },
];
