import { bass, guitar, horn, kick, whistle, woodblock } from '../../sound/instruments.ts';
import { overChords } from '../../sound/notation.ts';
import type { Sound } from '../../sound/sound.ts';
import { part, sting, type Tune } from '../../sound/tune.ts';

const Em = 'E2 B2 G3 B3 E4';
const D = 'D3 A2 F#3 A3 D4';
const C = 'C3 G2 G3 C4 E4';
const Am = 'A2 E2 A3 C4 E4';
const B7 = 'B2 F#2 A3 B3 D#4';
const chords = [Em, Em, D, Em, C, Am, B7, B7];

const melody = `
  B5 - - - - - E5 F#5 | G5 - F#5 E5 B5 - - . | A5  - -  - -  - F#5 D5 | E5  - - - -   - . . |
  E6 - - - - - D6 C6  | C6 - B5  A5 E5 - - . | F#5 - A5 - B5 - A5  G5 | F#5 - - - D#5 - . .`;

/** A whistle and a lone guitar, in E minor. Hooves draw near, and then a trumpet. */
export const tune: Tune = {
  beatsPerBar: 4,
  tempo: [78, 116],
  parts: [
    part(whistle, melody),
    part(guitar, overChords(chords, '1 - 3 4 5 - 4 3')),
    part(bass, overChords(chords, '1 2'), { from: 0.3 }),
    part(woodblock, 'C4 . G3 G3 C4 . G3 G3 C4 . G3 G3 C4 . G3 G3', { from: 0.45 }),
    part(kick, 'x . . x x . . .', { from: 0.65 }),
    part(horn, overChords(chords, '45 - - 45 45 - - .'), { from: 0.8 }),
  ],
};

/** The whistle climbs, and the guitar ends in the major. */
export const victory: Sound = sting(1.3, [
  part(whistle, 'E5 F#5 G5 A5 B5 - D6 - | E6'),
  part(guitar, 'C3+G3+E4 D3+A3+F#4 | E2+B2+E3+G#3+B3+E4'),
  part(kick, 'x x | x'),
]);
