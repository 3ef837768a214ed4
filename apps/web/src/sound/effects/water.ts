import { after, pitched, type Sound, softer } from '../sound.ts';

/** A bubble rises in pitch as it bursts. */
const drip: Sound = [{ wave: 'sine', hz: [520, 1_500], gain: 0.3, decay: 0.09 }];

/** The pump, and the hiss of the jet. */
export const squirt: Sound = [
  { wave: 'sine', hz: [260, 900], gain: 0.45, decay: 0.1 },
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [2_200, 5_200, 3_600], q: 1.5 },
    tremolo: { hz: 36, depth: 0.4 },
    gain: 1.3,
    attack: 0.02,
    hold: 0.16,
    decay: 0.25,
  },
];

/** A slap of water, and the drops that follow it down. */
export const splash: Sound = [
  {
    wave: 'noise',
    filter: { type: 'bandpass', hz: [700, 2_600, 1_200], q: 0.8 },
    tremolo: { hz: 21, depth: 0.5 },
    gain: 1.2,
    attack: 0.01,
    decay: 0.55,
  },
  ...[0.8, 1.3, 1, 1.6].flatMap((ratio, index) =>
    after(0.18 + index * 0.11, softer(0.6, pitched(ratio, drip))),
  ),
];
