import { type Language, languages } from './languages.ts';
import { find, type Messages, overlay, phrase, type Values } from './messages.ts';

export type { Values };

const translations = import.meta.glob<Messages>(['./*/*.ts', '!./en/*'], { import: 'default' });

/** By namespace: its English, and over that its translation once it has come. */
const catalogues = new Map<string, Messages | undefined>();
const translating = new Map<string, Promise<void>>();
let language: Language = 'en';
let plurals = new Intl.PluralRules(languages.en.tag);

export function currentLanguage(): Language {
  return language;
}

/** Called once, before anything is shown. */
export async function speak(chosen: Language): Promise<void> {
  language = chosen;
  plurals = new Intl.PluralRules(languages[chosen].tag);
  await translated(Promise.resolve());
}

/** Waits for some code, and then for the translations of the catalogues that came with it. */
export async function translated<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  for (const namespace of catalogues.keys()) {
    if (!translating.has(namespace)) translating.set(namespace, translate(namespace));
  }
  // A translation that fails to arrive leaves its English in place.
  await Promise.allSettled(translating.values());
  return code;
}

async function translate(namespace: string): Promise<void> {
  const translation = await translations[`./${language}/${namespace}.ts`]?.();
  catalogues.set(namespace, overlay(catalogues.get(namespace), translation));
}

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type KeyOf<Words> = {
  [Key in keyof Words & (string | number)]: Words[Key] extends string
    ? `${Singular<Key>}`
    : `${Key}.${KeyOf<Words[Key]>}`;
}[keyof Words & (string | number)];

/** Registers a part of the catalogue by its file's name, and returns a `t` for only its keys. */
export function catalogue<Words extends object>(
  namespace: string,
  english: Words,
): (key: KeyOf<Words>, values?: Values) => string {
  catalogues.set(namespace, english as Messages);
  translating.delete(namespace);
  return (key: string, values?: Values) => lookUp(namespace, key, values) ?? key;
}

/** For keys that are known only at run time, such as a setting's name. */
export function lookUp(namespace: string, key: string, values: Values = {}): string | undefined {
  return phrase(catalogues.get(namespace), key, values, plurals);
}

/** A whole branch of the catalogue, such as a game's rules. */
export function lookUpBranch(namespace: string, key: string): unknown {
  return find(catalogues.get(namespace), key) ?? {};
}

export function lookUpList(namespace: string, key: string): readonly string[] {
  return Object.values(lookUpBranch(namespace, key) as object);
}

/** "Ada, Ben and Cy". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(languages[currentLanguage()].tag).format(items);
}

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(languages[currentLanguage()].tag, options);
}

/** Fences in a name that could be right-to-left, so that it never reorders "A shoots B". */
export function isolate(name: string): string {
  return /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
