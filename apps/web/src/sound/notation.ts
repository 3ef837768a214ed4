/**
 * How tunes are written. Bars are divided by `|`, and the steps of a bar share its time evenly.
 * A step is a note (`C4` is middle C, and there are `F#4` and `Bb4`), notes together (`C4+E4`),
 * a drum's stroke (`x`), a rest (`.`), or the step before held on (`-`).
 */

/** Times are in bars. */
interface Note {
  readonly start: number;
  readonly length: number;
  /** A stroke counts as middle C. */
  readonly pitches: readonly number[];
}

export interface Line {
  readonly bars: number;
  readonly notes: readonly Note[];
}

const SCALE = 'C D EF G A B';

/** Hertz, from semitones above middle C. */
export function hertz(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

/** Throws at a step that it cannot read. */
export function readLine(text: string): Line {
  const bars = text.split('|').map(wordsOf);
  const steps = bars.flatMap((words, bar) =>
    words.map((word, index) => ({ word, start: bar + index / words.length })),
  );
  const changes = steps.filter(({ word }) => word !== '-');
  const notes = changes.flatMap(({ word, start }, index): Note[] => {
    if (word === '.') return [];
    const end = changes[index + 1]?.start ?? bars.length;
    return [{ start, length: end - start, pitches: word.split('+').map(pitchOf) }];
  });
  return { bars: bars.length, notes };
}

/**
 * Writes a bar for each chord, all in one pattern, whose digits pick from the chord's notes.
 * Over `C3 G2 E4 G4`, the pattern `1 34 2 34` is `C3 E4+G4 G2 E4+G4`.
 */
export function overChords(chords: readonly string[], pattern: string): string {
  const barOf = (notes: readonly string[]): string =>
    pattern.replace(/\d+/g, (digits) =>
      Array.from(digits, (digit) => notes[Number(digit) - 1] ?? digit).join('+'),
    );
  return chords.map(wordsOf).map(barOf).join(' | ');
}

function wordsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

function pitchOf(name: string): number {
  if (name === 'x') return 0;
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  return SCALE.indexOf(letter) + shift + 12 * (Number(octave) - 4);
}
