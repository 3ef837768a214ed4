import { MAX_CHAT_GRAPHEMES, MAX_NAME_GRAPHEMES } from '@standoff/protocol';
import { cleanText, inkOf } from '@standoff/rules';

/** A name as it will be shown, or null if nothing of it could be seen. */
export function cleanName(typed: string): string | null {
  return cleanText(typed, MAX_NAME_GRAPHEMES);
}

export function cleanChat(typed: string): string | null {
  return cleanText(typed, MAX_CHAT_GRAPHEMES);
}

/** Whether two names differ only in case, spacing, width or what cannot be seen. */
export function isSameName(a: string, b: string): boolean {
  return fold(a) === fold(b);
}

function fold(name: string): string {
  // By way of capitals, ß meets ss and ς meets σ.
  return inkOf(name.normalize('NFKD')).toLowerCase().toUpperCase().normalize('NFKC');
}
