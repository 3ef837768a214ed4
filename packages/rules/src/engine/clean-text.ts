/**
 * Combining marks on one character: enough for Burmese and Tibetan, too few to cover the line
 * above.
 */
const MAX_MARKS = 5;
/** Code points in one character. The longest emoji has ten. */
const MAX_CODE_POINTS = 16;

const segmenter = new Intl.Segmenter('und', { granularity: 'grapheme' });

const blanks = /[\p{White_Space}\u2800]+/gu;
const unseen = /[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu;
/** Joiners, variation selectors and the tags of a flag shape the characters round them. */
const shaping = /[\p{Join_Control}\p{Variation_Selector}\u{e0020}-\u{e007f}]/u;
const visible = /[\p{L}\p{N}\p{P}\p{S}]/u;

/**
 * A name or a line of chat as it will be shown: on one line, cut to length, and without control or
 * text-direction characters. Null if nothing visible is left.
 */
export function cleanText(typed: string, maxGraphemes: number): string | null {
  const text = typed
    .replace(blanks, ' ')
    .replace(unseen, (character) => (shaping.test(character) ? character : ''))
    .replace(blanks, ' ')
    .trim()
    // Normalising and segmenting both take quadratic time on some long texts.
    .slice(0, maxGraphemes * MAX_CODE_POINTS * 2)
    .replace(/\p{Cs}$/u, '')
    .normalize('NFC');
  const graphemes: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    if (graphemes.push(trimGrapheme(segment)) === maxGraphemes) break;
  }
  const cleaned = graphemes.join('').trim();
  return visible.test(cleaned) ? cleaned : null;
}

/** A text without its spaces, or anything else that cannot be seen. */
export function stripInvisible(text: string): string {
  return text.replace(blanks, '').replace(unseen, '');
}

function trimGrapheme(grapheme: string): string {
  if (grapheme.length <= MAX_MARKS) return grapheme;
  let marks = 0;
  return [...grapheme]
    .filter((point) => !/\p{M}/u.test(point) || ++marks <= MAX_MARKS)
    .slice(0, MAX_CODE_POINTS)
    .join('');
}
