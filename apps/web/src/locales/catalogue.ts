import { type BackendModule, createInstance } from 'i18next';
import { useSyncExternalStore } from 'react';
import { type Language, languages } from './languages.ts';

export type Values = Readonly<Record<string, string | number>>;

/** By language and namespace, as in `es:duel/play`. */
const translations = new Map<string, () => Promise<object>>();

/** Takes a glob of files. `./es/common.ts` is `common`, and `./duel/locales/es/play.ts` is `duel/play`. */
export function addTranslations(files: Record<string, () => Promise<object>>): void {
  for (const [path, load] of Object.entries(files)) {
    translations.set(path.replace(/^\.\/(?:(\w+\/)locales\/)?(.+)\/(.+)\.ts$/, '$2:$1$3'), load);
  }
}

addTranslations(import.meta.glob<object>(['./*/*.ts', '!./en/*'], { import: 'default' }));

const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read: async (code, namespace) => (await translations.get(`${code}:${namespace}`)?.()) ?? {},
};

const i18next = createInstance().use(backend);
void i18next.init({
  lng: 'en',
  // So a translation that fails to arrive leaves its English in place.
  fallbackLng: 'en',
  // The English is bundled with the code that uses it, and is added by `catalogue`.
  resources: {},
  partialBundledLanguages: true,
  ns: [],
  fallbackNS: 'entry',
  initAsync: false,
  nsSeparator: false,
  // React escapes what it draws.
  interpolation: { escapeValue: false },
});

let language: Language = 'en';
let variant: string | null = null;
let listFormat = new Intl.ListFormat(languages.en.tag);

const listeners = new Set<() => void>();
let edition = 0;

export function currentLanguage(): Language {
  return language;
}

export function speak(chosen: Language): Promise<void> {
  language = chosen;
  listFormat = new Intl.ListFormat(languages[language].tag);
  return change();
}

/** Lays the folders `LANG-VARIANT` over the language: i18next tries `es-water`, then `es`, then `en`. */
export function setVariant(chosen: string | null): Promise<void> {
  variant = chosen;
  return change();
}

/** The variant whose words have arrived and are in use, if any. */
export function shownVariant(): string | undefined {
  return i18next.language.split('-')[1];
}

async function change(): Promise<void> {
  // More code may come during the change, and need its words too.
  await translated(i18next.changeLanguage(variant ? `${language}-${variant}` : language));
  document.documentElement.lang = languages[language].tag;
  redraw();
}

function redraw(): void {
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
  await i18next.loadNamespaces(i18next.options.ns ?? []);
  return code;
}

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type KeyOf<Words> = {
  [Key in keyof Words & (string | number)]: Words[Key] extends string
    ? `${Singular<Key>}`
    : `${Key}.${KeyOf<Words[Key]>}`;
}[keyof Words & (string | number)];

/** Registers the English of a namespace, and returns a `t` for only its keys. */
export function catalogue<Words extends object, Fallback = unknown>(
  namespace: string,
  english: Words,
): (key: KeyOf<Words> | KeyOf<Fallback>, values?: Values) => string {
  i18next.addResourceBundle('en', namespace, english);
  return (key: string, values?: Values) => lookUp(namespace, key, values) ?? key;
}

/** For keys that are known only at run time, such as a setting's name. */
export function lookUp(namespace: string, key: string, values: Values = {}): string | undefined {
  const { count } = values;
  // Under `replace`, no value can be taken for an option.
  const options = { ns: namespace, replace: values, ...(typeof count === 'number' && { count }) };
  const isText = i18next.exists(key, { ...options, returnObjects: false });
  return isText ? i18next.t(key, options) : undefined;
}

/** A whole branch of the catalogue, such as a game's rules. Each text in it falls back by itself. */
export function lookUpBranch(namespace: string, key: string): unknown {
  const english: unknown = i18next.getResource('en', namespace, key) ?? {};
  if (typeof english === 'string') return lookUp(namespace, key);
  const below = (part: string | number): unknown => lookUpBranch(namespace, `${key}.${part}`);
  if (Array.isArray(english)) return english.map((_, index) => below(index));
  return Object.fromEntries(Object.keys(english as object).map((part) => [part, below(part)]));
}

export function lookUpList(namespace: string, key: string): readonly string[] {
  return Object.values(lookUpBranch(namespace, key) as object);
}

/** "Ada, Ben and Cy". */
export function listOf(items: readonly string[]): string {
  return listFormat.format(items);
}

/** Gives a function that writes numbers in this style, in whichever language is current. */
export function numberStyle(options?: Intl.NumberFormatOptions): (number: number) => string {
  const formats: Partial<Record<Language, Intl.NumberFormat>> = {};
  return (number) => {
    const format = formats[language] ?? new Intl.NumberFormat(languages[language].tag, options);
    formats[language] = format;
    return format.format(number);
  };
}

/** Fences in a name that could be right-to-left, so that it never reorders "A shoots B". */
export function isolate(name: string): string {
  return /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
