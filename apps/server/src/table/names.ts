import { MAX_NAME_GRAPHEMES } from '@standoff/protocol';

/** Enough for Burmese and Tibetan, and too few to pile up over the line above. */
const MAX_MARKS = 5;
/** The longest emoji has ten. */
const MAX_CODE_POINTS = 16;

const segmenter = new Intl.Segmenter('und', { granularity: 'grapheme' });

const blanks = /[\p{White_Space}\u2800]+/gu;
const unseen = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
/** Joiners, variation selectors and the tags of a flag shape the characters round them. */
const shaping = /[\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}]/u;
const visible = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** A name as it will be shown, or null if nothing of it could be seen. */
export function cleanName(typed: string): string | null {
  const text = typed
    .replace(blanks, ' ')
    .replace(unseen, (character) => (shaping.test(character) ? character : ''))
    .replace(blanks, ' ')
    .trim()
    .normalize('NFC');
  const graphemes = Array.from(segmenter.segment(text), ({ segment }) => segment);
  const name = graphemes.slice(0, MAX_NAME_GRAPHEMES).map(trimGrapheme).join('').trim();
  return visible.test(name) ? name : null;
}

/** Whether two names differ only in case, spacing, width or what cannot be seen. */
export function isSameName(a: string, b: string): boolean {
  return fold(a) === fold(b);
}

function fold(name: string): string {
  const bare = name.normalize('NFKD').replace(blanks, '').replace(unseen, '');
  // By way of capitals, ß meets ss and ς meets σ.
  return bare.toLowerCase().toUpperCase().normalize('NFKC');
}

function trimGrapheme(grapheme: string): string {
  let marks = 0;
  return [...grapheme]
    .filter((point) => !/\p{M}/u.test(point) || ++marks <= MAX_MARKS)
    .slice(0, MAX_CODE_POINTS)
    .join('');
}
