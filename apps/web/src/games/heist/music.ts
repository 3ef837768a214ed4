import { bass, brush, cymbal, horn, kick, piano, vibraphone } from '../../sound/instruments.ts';
import { overChords } from '../../sound/notation.ts';
import type { Sound } from '../../sound/sound.ts';
import { part, sting, type Tune } from '../../sound/tune.ts';

const Dm = 'F3 A3 D4';
const Gm = 'G3 Bb3 D4';
const Bb7 = 'F3 Ab3 D4';
const A7 = 'E3 G3 C#4';
const chords = [Dm, Dm, Gm, Dm, Bb7, A7, Dm, A7];

const walk = `
  D2  F2 A2 C3  | D3 C3 A2 Ab2 | G2 A2 Bb2 C3  | D3 A2 F2 A2 |
  Bb2 D3 F3 Bb2 | A2 G2 E2 C#2 | D2 F2 A2  G#2 | A2 G2 E2 C#2`;

const melody = `
  .   . A4 D5 F5 .  E5  D5 | .  . .  G#4 A4 -  . . | .  . Bb4 D5 G5 . F5 D5 | . . .  E5 F5  -  . . |
  Ab5 - F5 D5 .  F5 Ab5 .  | G5 - E5 C#5 .  A4 . . | D5 . F5  D5 A4 . .  .  | . . E5 .  C#5 A4 . .`;

/** Walking bass and brushes, in D minor, under a vibraphone on tiptoe. */
export const tune: Tune = {
  beatsPerBar: 4,
  tempo: [104, 160],
  swings: true,
  parts: [
    part(bass, walk),
    part(brush, 'x - x x x - x x'),
    part(vibraphone, melody, { from: 0.1 }),
    part(piano, overChords(chords, '123 . . 123 . . . .'), { from: 0.35 }),
    part(cymbal, '. x . x', { from: 0.55 }),
    part(horn, overChords(chords, '23 - - . . 23 . .'), { from: 0.8 }),
    part(kick, 'x . . x x . . .', { from: 0.8 }),
  ],
};

/** The getaway: a run up the blues scale, and the whole band on a minor sixth. */
export const victory: Sound = sting(1.2, [
  part(vibraphone, 'D4 F4 G4 G#4 A4 C5 D5 F5 A5 . . . | E5+A5'),
  part(horn, '. . . G3+C#4+F4 | F3+B3+D4+A4 - - .'),
  part(bass, 'D2 F2 G2 A2 | D2'),
  part(cymbal, '. | x'),
]);
