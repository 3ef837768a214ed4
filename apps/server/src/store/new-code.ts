import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, LONGEST_CODE } from '@standoff/protocol';

/** With more than this share of codes in use, a slip of the thumb too often finds strangers. */
const CROWDED = 1 / 20;

/** A random code, as short as `tables` other tables allow. It may be in use. */
export function newCode(tables: number): string {
  let length = CODE_LENGTH;
  while (length < LONGEST_CODE && tables >= CROWDED * CODE_ALPHABET.length ** length) length++;
  return Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}
