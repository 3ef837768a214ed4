import { hertz } from '../notation.ts';
import { type Sound, series } from '../sound.ts';

/** A string, bright as it is struck and duller as it rings. */
export function pluck(semitones: number, decay = 0.9): Sound {
  const hz = hertz(semitones);
  return [
    {
      wave: 'sawtooth',
      hz: [hz],
      filter: { type: 'lowpass', hz: [hz * 9, hz * 2, hz], q: 2 },
      gain: 0.2,
      decay,
    },
    { wave: 'triangle', hz: [hz * 1.003], gain: 0.18, decay },
  ];
}

export function bell(semitones: number, decay = 1.6): Sound {
  return [1, 2, 2.76, 5.4].map((partial, index) => ({
    wave: 'sine',
    hz: [hertz(semitones) * partial],
    gain: 0.18 / (index + 1),
    decay: decay / Math.sqrt(partial),
  }));
}

/** Two horns, a shade apart. */
function brass(semitones: number, hold: number): Sound {
  const hz = hertz(semitones);
  return [0.997, 1.003].map((detune) => ({
    wave: 'sawtooth',
    hz: [hz * detune],
    filter: { type: 'lowpass', hz: [hz * 3, hz * 7, hz * 4, hz * 2] },
    gain: 0.08,
    attack: 0.025,
    hold,
    decay: 0.2 + hold * 1.5,
  }));
}

export const gong: Sound = [
  ...[98, 151, 233, 317, 472, 689].map((hz, index) => ({
    wave: 'sine' as const,
    hz: [hz * 1.02, hz],
    tremolo: { hz: 2 + index * 0.9, depth: 0.35 },
    gain: 0.2 / (1 + index * 0.45),
    attack: 0.004 + index * 0.03,
    decay: 3 - index * 0.25,
  })),
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [900, 2_400], q: 2 },
    gain: 0.12,
    attack: 0.1,
    decay: 1.8,
  },
];

/** The curtain call when nobody has won. */
export const lament: Sound = series(0.4, [
  brass(-2, 0.16),
  brass(-3, 0.16),
  brass(-4, 0.16),
  [...brass(-5, 0.6), ...brass(-14, 0.6)],
]);
