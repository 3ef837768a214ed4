import { bass, cymbal, horn, kick, snare, surfGuitar, theremin } from '../../sound/instruments.ts';
import { overChords } from '../../sound/notation.ts';
import type { Sound } from '../../sound/sound.ts';
import { part, sting, type Tune } from '../../sound/tune.ts';

const Am = 'A2 E2 C4 E4';
const F = 'F2 C3 C4 F4';
const Dm = 'D2 A2 D4 F4';
const Bb = 'Bb2 F2 D4 F4';
const E = 'E2 B2 B3 E4';
const chords = [Am, Am, F, F, Dm, Bb, E, E];

const riff = `
  A3 - . A3 C4 E4 D#4 E4 | A4  - E4 C4 A3  - - . | F3 - .  F3 A3  C4 B3 C4 | F4 -  C4 A3 F3  -  -  . |
  D4 - . D4 F4 A4 G#4 A4 | Bb4 - F4 D4 Bb3 - - . | B3 - E4 F4 G#4 F4 E4 D4 | E4 D4 B3 A3 G#3 F3 E3 .`;

const wail = `
  E5 - -  - | A5 - - B5 | C6 - - - | A5  - -  . |
  F5 - A5 - | D6 - - -  | B5 - - - | G#5 - E5 .`;

/** Surf guitar and theremin, in A minor. */
export const tune: Tune = {
  beatsPerBar: 4,
  tempo: [126, 172],
  parts: [
    part(surfGuitar, riff),
    part(bass, overChords(chords, '1 - . 1 2 - 1 .')),
    part(kick, 'x x'),
    part(theremin, wail, { from: 0.2 }),
    part(snare, '. . x x . . x .', { from: 0.45 }),
    part(cymbal, 'x x x x x x x x', { from: 0.7 }),
    part(horn, overChords(chords, '34 - - 34 . . . .'), { from: 0.9 }),
  ],
};

/** The guitar dives down its neck, and the theremin takes off. */
export const victory: Sound = sting(1.2, [
  part(surfGuitar, 'E5 D5 C5 B4 A4 G#4 F4 E4 D4 C4 B3 G#3 | A2+E3+A3+C#4+E4'),
  part(theremin, '. . E5 G#5 | A5 C#6 E6 - - - - -'),
  part(bass, 'E2 E2 | A2'),
  part(snare, '. . . . x x x x | .'),
  part(cymbal, '. | x'),
]);
