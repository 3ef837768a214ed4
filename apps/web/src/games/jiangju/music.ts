import {
  bass,
  cymbal,
  kick,
  snare,
  synthLead,
  synthPad,
  vibraphone,
} from '../../sound/instruments.ts';
import { overChords } from '../../sound/notation.ts';
import type { Sound } from '../../sound/sound.ts';
import { part, sting, type Tune } from '../../sound/tune.ts';

const Bm = 'B1 B3 D4 F#4';
const G = 'G2 B3 D4 G4';
const D = 'D2 A3 D4 F#4';
const A = 'A2 A3 C#4 E4';
const Em = 'E2 B3 E4 G4';
const Fsharpm = 'F#2 A3 C#4 F#4';
const chords = [Bm, G, D, A, Em, Bm, G, Fsharpm];

const melody = `
  F#5 - - - E5 F#5 A5 F#5 | D5  - B4 -  -  - .  B4 | A4 - D5 E5 F#5 - A5 -  | E5  - - - -  - . . |
  B5  - - - A5 B5  D6 B5  | F#5 - -  E5 D5 - B4 -  | D5 - E5 D5 B4  - A4 B4 | C#5 - - - A4 - . .`;

/** A slow synthesiser ballad in B minor, over a heartbeat. */
export const tune: Tune = {
  beatsPerBar: 4,
  tempo: [64, 92],
  parts: [
    part(synthLead, melody),
    part(synthPad, overChords(chords, '234')),
    part(bass, overChords(chords, '1 - - 1 1 - - -')),
    part(kick, 'x x . . . . . . x x . . . . . .', { from: 0.15 }),
    part(vibraphone, overChords(chords, '2 3 4 3 2 3 4 3'), { from: 0.4 }),
    part(snare, '. x . x', { from: 0.6 }),
    part(cymbal, 'x . x x x . x x x . x x x . x x', { from: 0.8 }),
  ],
};

/** The rain stops: three chords up to B major. */
export const victory: Sound = sting(1.7, [
  part(synthLead, 'B4 D5 E5 - E5 F#5 A5 - | B5'),
  part(synthPad, 'B3+D4+G4 C#4+E4+A4 | B3+D#4+F#4+B4'),
  part(vibraphone, '. | B4 D#5 F#5 B5 D#6 F#6 . .'),
  part(bass, 'G2 A2 | B2 .'),
]);
