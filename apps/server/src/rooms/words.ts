const LONGEST_WORD = 16;
const SLOTS = 512;

/** Commands repeat a few words, and V8 is far quicker with one that it has already met. */
const words = Array.from({ length: SLOTS }, () => '');

/** Decodes UTF-8. A short word is given as the same string as last time, if it can be. */
export function textAt(bytes: Buffer, start: number, length: number): string {
  const end = start + length;
  if (length > LONGEST_WORD) return bytes.toString('utf8', start, end);
  let slot = 0;
  for (let index = start; index < end; index++) slot = (slot * 31 + (bytes[index] ?? 0)) % SLOTS;
  const known = words[slot] ?? '';
  if (known.length === length && isAsciiAt(bytes, start, known)) return known;
  const word = bytes.toString('utf8', start, end);
  words[slot] = word;
  return word;
}

function isAsciiAt(bytes: Buffer, start: number, word: string): boolean {
  for (let index = 0; index < word.length; index++) {
    const code = word.charCodeAt(index);
    if (code > 0x7f || code !== bytes[start + index]) return false;
  }
  return true;
}
