import i18next from 'i18next';
import { type Language, languages } from './languages.ts';

void i18next.init({
  lng: 'en',
  fallbackLng: 'en',
  initAsync: false,
  resources: {},
  // React writes these strings as text, so escaping them here would show the escapes.
  interpolation: { escapeValue: false },
});

const translations = import.meta.glob<object>(['./*/*.ts', '!./en/*'], { import: 'default' });
const namespaces = new Set<string>();

export function currentLanguage(): Language {
  return i18next.language as Language;
}

export async function speak(language: Language): Promise<void> {
  await translated(i18next.changeLanguage(language));
}

/** Waits for some code, and then for the translations of the catalogues that came with it. */
export async function translated<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  // A translation that fails to arrive leaves its English in place.
  await Promise.allSettled([...namespaces].map(loadTranslation));
  return code;
}

async function loadTranslation(namespace: string): Promise<void> {
  const language = currentLanguage();
  if (i18next.hasResourceBundle(language, namespace)) return;
  const messages = await translations[`./${language}/${namespace}.ts`]?.();
  if (messages) i18next.addResourceBundle(language, namespace, messages);
}

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type KeyOf<Messages> = {
  [Key in keyof Messages & (string | number)]: Messages[Key] extends string
    ? `${Singular<Key>}`
    : `${Key}.${KeyOf<Messages[Key]>}`;
}[keyof Messages & (string | number)];

export type Values = Readonly<Record<string, string | number>>;

/** Registers a part of the catalogue by its file's name, and returns a `t` for only its keys. */
export function catalogue<Messages extends object>(
  namespace: string,
  english: Messages,
): (key: KeyOf<Messages>, values?: Values) => string {
  i18next.addResourceBundle('en', namespace, english);
  namespaces.add(namespace);
  return (key: string, values?: Values) =>
    i18next.t(key, { ns: namespace, replace: values, count: countIn(values) });
}

/** For keys that are known only at run time, such as a setting's name. */
export function lookUp(namespace: string, key: string): string | undefined {
  return i18next.exists(key, { ns: namespace }) ? i18next.t(key, { ns: namespace }) : undefined;
}

/** A whole branch of the catalogue, such as a game's rules. */
export function lookUpBranch(namespace: string, key: string): unknown {
  return i18next.t(key, { ns: namespace, returnObjects: true, defaultValue: {} });
}

export function lookUpList(namespace: string, key: string): readonly string[] {
  return Object.values(lookUpBranch(namespace, key) as object);
}

function countIn(values: Values | undefined): number | undefined {
  return typeof values?.count === 'number' ? values.count : undefined;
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
