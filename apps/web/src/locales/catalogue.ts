import { useSyncExternalStore } from 'react';
import { type Language, languages } from './languages.ts';
import { find, type Messages, mapTexts, overlay, phrase, type Values } from './messages.ts';

export type { Values };

const translations = import.meta.glob<Messages>(['./*/*.ts', '!./en/*'], { import: 'default' });

/** By namespace. */
const originals = new Map<string, Messages>();
/** By path: each translation that has been asked for, and each that has come. */
const fetching = new Map<string, Promise<void>>();
const fetched = new Map<string, Messages | undefined>();
/** By namespace: the English, with the translation over it, all reworded. Made when first read. */
const shown = new Map<string, Messages | undefined>();

let language: Language = 'en';
let plurals = new Intl.PluralRules(languages.en.tag);
let reword: Rewording | null = null;

const listeners = new Set<() => void>();
let edition = 0;

export function currentLanguage(): Language {
  return language;
}

export async function speak(chosen: Language): Promise<void> {
  language = chosen;
  plurals = new Intl.PluralRules(languages[chosen].tag);
  await translated(Promise.resolve());
  document.documentElement.lang = languages[language].tag;
  redraw();
}

/** Changes a text before any player's name or words are put into it. */
export type Rewording = (text: string, language: Language) => string;

export function setRewording(next: Rewording | null): void {
  reword = next;
  redraw();
}

function redraw(): void {
  shown.clear();
  edition++;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Redraws a component, and so all below it, when the words change. */
export function useWording(): void {
  useSyncExternalStore(subscribe, () => edition);
}

/** Waits for some code, and then for the translations of the catalogues that came with it. */
export async function translated<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  // A translation that fails to arrive leaves its English in place.
  await Promise.allSettled([...originals.keys()].map(translate));
  return code;
}

function pathOf(namespace: string): string {
  return `./${language}/${namespace}.ts`;
}

function translate(namespace: string): Promise<void> {
  const path = pathOf(namespace);
  async function fetchIt(): Promise<void> {
    fetched.set(path, await translations[path]?.());
    shown.delete(namespace);
  }
  const arrival = fetching.get(path) ?? fetchIt();
  fetching.set(path, arrival);
  return arrival;
}

function messagesOf(namespace: string): Messages | undefined {
  if (!shown.has(namespace)) {
    const messages = overlay(originals.get(namespace), fetched.get(pathOf(namespace)));
    shown.set(
      namespace,
      mapTexts(messages, (text) => reword?.(text, language) ?? text),
    );
  }
  return shown.get(namespace);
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
  originals.set(namespace, english as Messages);
  shown.delete(namespace);
  return (key: string, values?: Values) => lookUp(namespace, key, values) ?? key;
}

/** For keys that are known only at run time, such as a setting's name. */
export function lookUp(namespace: string, key: string, values: Values = {}): string | undefined {
  return phrase(messagesOf(namespace), key, values, plurals);
}

/** A whole branch of the catalogue, such as a game's rules. */
export function lookUpBranch(namespace: string, key: string): unknown {
  return find(messagesOf(namespace), key) ?? {};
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
