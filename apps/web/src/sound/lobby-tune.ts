import { bass, brush, guitar, horn, kick, piano, woodblock } from './instruments.ts';
import { overChords } from './notation.ts';
import { part, type Tune } from './tune.ts';

const C = 'C3 G2 E3 G3 C4';
const C7 = 'C3 G2 E3 Bb3 C4';
const D7 = 'D3 A2 F#3 A3 C4';
const E7 = 'E2 B2 E3 G#3 D4';
const F = 'F2 C3 F3 A3 C4';
const Fm = 'F2 C3 F3 Ab3 C4';
const Fsharpdim = 'F#2 C3 Eb3 A3 C4';
const G7 = 'G2 D3 F3 G3 B3';
const A7 = 'A2 E2 E3 G3 C#4';
const chords = [C, E7, F, Fsharpdim, C, G7, C, C7, F, Fm, C, A7, D7, D7, G7, G7];

const melody = `
  E5 G5 .  E5 A5 G5 -  .  | E5  G#5 . E5 D5 B4 -  .  | C5 F5 .  A5 G5 F5 D5 C5 | Eb5 - C5 A4 - - . . |
  G4 C5 E5 G5 A5 -  G5 E5 | D5  F5  - D5 G5 F5 D5 B4 | C5 -  E5 G4 C5 -  -  .  | . . . G4 Bb4 C5 E5 G5 |
  A5 -  -  F5 C5 -  F5 A5 | Ab5 -   - F5 C5 -  -  .  | G5 -  -  E5 C5 -  E5 G5 | A5 G5 E5 C#5 A4 - - . |
  . D5 F#5 A5 - F#5 D5 C5 | A4  -  C5 D5 -  -  .  .  | B4 D5 F5 G5 -  F5 D5 B4 | G4 . . . . . D5 D#5`;

/** A saloon piano in C major. It is twice as long as a game's tune, since people wait here. */
export const lobbyTune: Tune = {
  beatsPerBar: 4,
  tempo: [104, 128],
  swings: true,
  parts: [
    part(piano, melody),
    part(bass, overChords(chords, '1 . 2 .')),
    part(guitar, overChords(chords, '. . 345 . . . 345 .')),
    part(woodblock, 'C4 . G3 . C4 C4 G3 .', { from: 0.25 }),
    part(brush, '. x . x', { from: 0.5 }),
    part(horn, overChords(chords, '4 - - .'), { from: 0.75 }),
    part(kick, 'x x', { from: 0.75 }),
  ],
};
