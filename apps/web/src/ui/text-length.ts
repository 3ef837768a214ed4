import { cleanText } from '@standoff/rules';

/** More than any field lets through. */
const MOST_COUNTED = 400;

/** How many characters the table will count in what was typed. */
export function lengthOf(typed: string): number {
  return [...new Intl.Segmenter().segment(cleanText(typed, MOST_COUNTED) ?? '')].length;
}
