import {
  MAX_CHAT_GRAPHEMES,
  MAX_LAST_WORDS_GRAPHEMES,
  MAX_NAME_GRAPHEMES,
} from '@standoff/protocol';
import { cleanText, stripInvisible } from '@standoff/rules';
import unhomoglyph from 'unhomoglyph';
import type { Player, TableRecord } from './record.ts';

/** A name as it will be shown, or null if nothing of it could be seen. */
export function cleanName(typed: string): string | null {
  return cleanText(typed, MAX_NAME_GRAPHEMES);
}

export function cleanChat(typed: string): string | null {
  return cleanText(typed, MAX_CHAT_GRAPHEMES);
}

export function cleanLastWords(typed: string): string | null {
  return cleanText(typed, MAX_LAST_WORDS_GRAPHEMES);
}

export function playerNamed(record: TableRecord, name: string): Player | undefined {
  return record.players.find((player) => isSameName(player.name, name));
}

/** Whether two names differ only in case, spacing, width, look-alike letters or what cannot be seen. */
export function isSameName(a: string, b: string): boolean {
  const theirs = spellingsOf(b);
  return spellingsOf(a).some((spelling, index) => spelling === theirs[index]);
}

/** Letters look alike case by case: "AI" passes for "Al", but "Ian" not for "Lan". */
function spellingsOf(name: string): string[] {
  const typed = stripInvisible(name.normalize('NFKD'));
  const lower = typed.toLowerCase();
  // By way of capitals, ß meets ss and ς meets σ.
  return [typed, lower, lower.toUpperCase()].map((text) => unhomoglyph(text).normalize('NFD'));
}
