import {
  bass,
  cymbal,
  guitar,
  horn,
  kick,
  snare,
  sourClarinet,
  violin,
} from '../../sound/instruments.ts';
import { overChords } from '../../sound/notation.ts';
import type { Sound } from '../../sound/sound.ts';
import { part, sting, type Tune } from '../../sound/tune.ts';

const G = 'G2 B3 D4 G4';
const D7 = 'D3 A3 C4 F#4';
const Ab = 'Ab2 C4 Eb4 Ab4';
const Db = 'Db3 Ab3 Db4 F4';
const E = 'E2 G#3 B3 E4';
const Eb7 = 'Eb3 G3 Db4 G4';
const chords = [G, G, D7, D7, D7, D7, G, G, G, G, Ab, Ab, Db, E, Eb7, D7];

const melody = `
  D5 - - - B4  C5  | D5 - G5  - B5 - | A5 - - - F#5 -        | C5  - - - . . |
  C5 - - - A4  B4  | C5 - F#5 - A5 - | G5 - - - D5  -        | B4  - - - . . |
  D5 - - - B4  C5  | D5 - G5  - B5 - | C6 - - - Ab5 -        | Eb5 - - - . . |
  F5 - - - Db5 Eb5 | E5 - G#5 - B5 - | Bb5 G5 Eb5 Db5 Bb4 G4 | F#4 - . . . Eb5`;

/** A tritone from the bass, for as long as the waltz stays in its key. */
const heckle = '. | . C#5 - | . | . G#4 - | . | . G#4 - | . | C#5 C#4 -';

/**
 * A waltz in G major that slips a semitone the second time through, and has to find its way home.
 * The drummer marches in two, and the clarinet is wrong on purpose.
 */
export const tune: Tune = {
  beatsPerBar: 3,
  tempo: [132, 198],
  parts: [
    part(violin, melody),
    part(bass, overChords(chords, '1 . .')),
    part(guitar, overChords(chords, '. . 234 . 234 .')),
    part(snare, 'x . x . | x . x x', { from: 0.35 }),
    part(sourClarinet, heckle, { from: 0.55 }),
    part(horn, overChords(chords, '12 - .'), { from: 0.75 }),
    part(kick, 'x', { from: 0.75 }),
  ],
};

/** An anthem's last chords, and the clarinet a beat late. */
export const victory: Sound = sting(1, [
  part(violin, 'D5 E5 F#5 G5 A5 F#5 | G5 | .'),
  part(horn, 'A3+C4+F#4 . A3+C4+F#4 | G3+B3+D4+G4 | .'),
  part(bass, 'D3 . D3 | G2 | . G2 .'),
  part(snare, 'x x x x x x | . | .'),
  part(cymbal, '. | x | .'),
  part(sourClarinet, '. | . | C#5 . .'),
]);
