// The water-pistol theme has no catalogue of its own to keep in step. Each language lists phrases
// of killing and what to say instead, and a test reads the whole catalogue for any that are left.
import type { Rewording } from '../../locales/catalogue.ts';
import type { Language } from '../../locales/languages.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { zh } from './zh.ts';
import './water.css';

type Swaps = Readonly<Record<string, string>>;

export const swaps: Readonly<Record<Language, Swaps>> = { en, es, zh };

/** Chinese has no spaces, so only Latin letters can make a phrase part of a longer word. */
const LETTER = /\p{Script=Latin}/u;

/** The longest phrase wins, capitals are kept, and a `{{placeholder}}` is passed over. */
export function swapping(phrases: Swaps): (text: string) => string {
  const choices = Object.keys(phrases).toSorted((a, b) => b.length - a.length);
  const pattern = new RegExp([/\{\{\w+\}\}/.source, ...choices.map(whole)].join('|'), 'giu');
  return (text) =>
    text.replace(pattern, (found) => {
      const instead = phrases[found.toLowerCase()];
      return instead === undefined ? found : withCapitalsOf(found, instead);
    });
}

function whole(phrase: string): string {
  const before = LETTER.test(phrase.charAt(0)) ? `(?<!${LETTER.source})` : '';
  const after = LETTER.test(phrase.slice(-1)) ? `(?!${LETTER.source})` : '';
  return before + phrase + after;
}

/** Copies those of the first word and the last, which is enough for a sentence or a card's name. */
function withCapitalsOf(model: string, text: string): string {
  const capital = (letter: string): string => letter.toUpperCase();
  const opened = /^\p{Lu}/u.test(model) ? text.replace(/^./, capital) : text;
  return / \p{Lu}\S*$/u.test(model) ? opened.replace(/ .(?=\S*$)/, capital) : opened;
}

const soakers = { en: swapping(en), es: swapping(es), zh: swapping(zh) };

export const soak: Rewording = (text, language) => soakers[language](text);
