import type { Glide, Layer } from './sound.ts';
import type { Instrument } from './tune.ts';

/** The envelope of a note that is blown or bowed, and so lasts as long as it is written. */
function held(seconds: number, attack: number, decay: number): Omit<Layer, 'wave' | 'gain'> {
  return { attack, hold: Math.max(0, seconds * 0.9 - attack), decay };
}

/** Reaches its pitch in about a tenth of a second, however long the note. */
function slide(fromHz: number, hz: number, seconds: number): Glide {
  return [fromHz, ...Array<number>(Math.ceil(seconds / 0.1) + 2).fill(hz)];
}

function lowpass(...hz: number[]): NonNullable<Layer['filter']> {
  return { type: 'lowpass', hz };
}

export const whistle: Instrument = (hz, seconds) => [
  {
    wave: 'sine',
    hz: slide(hz * 0.95, hz, seconds),
    vibrato: { hz: 5.5, cents: 22 },
    gain: 0.2,
    ...held(seconds, 0.05, 0.25),
  },
];

export const theremin: Instrument = (hz, seconds, lastHz) => [
  {
    wave: 'triangle',
    hz: slide(lastHz, hz, seconds),
    vibrato: { hz: 6.5, cents: 45 },
    gain: 0.17,
    ...held(seconds, 0.09, 0.3),
  },
];

export const guitar: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz: [hz],
    filter: lowpass(hz * 8, hz * 2, hz),
    gain: 0.3,
    decay: 0.4 + seconds * 3,
  },
];

/** Picked by the bridge, through an amplifier's tremolo. */
export const surfGuitar: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz: slide(hz * 1.015, hz, seconds),
    filter: { type: 'lowpass', hz: [hz * 12, hz * 5, hz * 2], q: 6 },
    tremolo: { hz: 9, depth: 0.45 },
    gain: 0.3,
    hold: seconds * 0.4,
    decay: 0.35 + seconds,
  },
];

/** A saloon's, whose two strings to a note do not quite agree. */
export const piano: Instrument = (hz, seconds) =>
  [0.996, 1.004].map((detune) => ({
    wave: 'sawtooth',
    hz: [hz * detune],
    filter: lowpass(hz * 4, hz * 1.5, hz),
    gain: 0.16,
    decay: 0.5 + seconds * 2,
  }));

export const vibraphone: Instrument = (hz, seconds) => [
  { wave: 'sine', hz: [hz], tremolo: { hz: 5, depth: 0.4 }, gain: 0.3, decay: 0.9 + seconds * 2 },
  { wave: 'sine', hz: [hz * 4], gain: 0.05, decay: 0.25 },
];

export const horn: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz: [hz],
    filter: lowpass(hz * 2, hz * 6, hz * 3, hz * 2),
    gain: 0.14,
    ...held(seconds, 0.025, 0.15),
  },
];

export const violin: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz: [hz],
    filter: lowpass(2_600),
    vibrato: { hz: 6, cents: 18 },
    gain: 0.15,
    ...held(seconds, 0.05, 0.2),
  },
];

/** Each note starts sharp and ends flat. */
export const sourClarinet: Instrument = (hz, seconds) => [
  {
    wave: 'square',
    hz: [hz * 1.02, hz, hz * 0.95],
    filter: lowpass(hz * 4),
    gain: 0.09,
    ...held(seconds, 0.03, 0.15),
  },
];

export const synthLead: Instrument = (hz, seconds, lastHz) => [
  {
    wave: 'square',
    hz: slide(Math.cbrt(lastHz * hz * hz), hz, seconds),
    filter: lowpass(hz * 2, hz * 4, hz * 2),
    vibrato: { hz: 5, cents: 14 },
    gain: 0.12,
    ...held(seconds, 0.04, 0.6),
  },
];

export const synthPad: Instrument = (hz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: 'sawtooth',
    hz: [hz * detune],
    filter: lowpass(500, 1_400, 600),
    gain: 0.06,
    ...held(seconds, 0.4, 1),
  }));

/** The overtones carry it on a phone, whose speaker cannot play the note itself. */
export const bass: Instrument = (hz, seconds) => [
  {
    wave: 'sawtooth',
    hz: [hz],
    filter: lowpass(hz * 8, hz * 3, hz * 2),
    gain: 0.3,
    attack: 0.008,
    hold: seconds * 0.35,
    decay: 0.2 + seconds * 1.2,
  },
];

export const kick: Instrument = () => [
  { wave: 'triangle', hz: [150, 55, 45], gain: 0.36, decay: 0.28 },
];

export const snare: Instrument = () => [
  { wave: 'noise', filter: { type: 'bandpass', hz: [2_200] }, gain: 0.4, decay: 0.22 },
  { wave: 'triangle', hz: [220, 160], gain: 0.14, decay: 0.1 },
];

/** A long note is swept across the drum, and a short one is tapped. */
export const brush: Instrument = (_, seconds) => [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [3_000, 5_500] },
    gain: 0.15,
    attack: seconds * 0.12,
    decay: 0.1 + seconds,
  },
];

export const cymbal: Instrument = (_, seconds) => [
  { wave: 'noise', filter: { type: 'highpass', hz: [7_000] }, gain: 0.13, decay: seconds * 1.2 },
];

export const woodblock: Instrument = (hz) => [
  { wave: 'triangle', hz: [hz * 3.2, hz * 2.9], gain: 0.2, decay: 0.07 },
];
