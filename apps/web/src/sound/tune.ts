import { hertz, type Line, readLine } from './notation.ts';
import { after, type Sound, softer } from './sound.ts';

/** Makes one note. `lastHz` is the note before, for an instrument that slides. */
export type Instrument = (hz: number, seconds: number, lastHz: number) => Sound;

export interface Part extends Line {
  readonly instrument: Instrument;
  /** It plays at this tension and above. */
  readonly from: number;
}

/** Music that goes round and round, each part at its own length. Tension runs from 0 to 1. */
export interface Tune {
  readonly beatsPerBar: number;
  /** Beats a minute with no tension, and with the most. */
  readonly tempo: readonly [calm: number, tense: number];
  /** Whether the first half of each beat is twice as long as the second. */
  readonly swings?: boolean;
  readonly parts: readonly Part[];
}

const STING_GAIN = 0.55;

/** See notation.ts for how the notes are written. */
export function part(instrument: Instrument, notes: string, { from = 0 } = {}): Part {
  return { instrument, from, ...readLine(notes) };
}

/** One of a part's notes, held for this long. */
export function soundOfNote({ instrument, notes }: Part, index: number, seconds: number): Sound {
  const before = notes.at(index - 1)?.pitches[0] ?? 0;
  const pitches = notes[index]?.pitches ?? [];
  const chord = pitches.flatMap((pitch) => instrument(hertz(pitch), seconds, hertz(before)));
  // A chord is as loud as one note.
  return softer(pitches.length ** -0.5, chord);
}

/** Parts played once through, as a sound. */
export function sting(barSeconds: number, parts: readonly Part[]): Sound {
  const notes = parts.flatMap((each) =>
    each.notes.flatMap(({ start, length }, index) =>
      after(start * barSeconds, soundOfNote(each, index, length * barSeconds)),
    ),
  );
  return softer(STING_GAIN, notes);
}
