import i18next from 'i18next';

void i18next.init({
  lng: 'en',
  initAsync: false,
  resources: {},
  // React writes these strings as text, so escaping them here would show the escapes.
  interpolation: { escapeValue: false },
});

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

type KeyOf<Messages> = {
  [Key in keyof Messages & (string | number)]: Messages[Key] extends string
    ? `${Singular<Key>}`
    : `${Key}.${KeyOf<Messages[Key]>}`;
}[keyof Messages & (string | number)];

export type Values = Readonly<Record<string, string | number>>;

/** Registers a part of the catalogue, and returns a `t` that takes only its keys. */
export function catalogue<Messages extends object>(
  namespace: string,
  english: Messages,
): (key: KeyOf<Messages>, values?: Values) => string {
  i18next.addResourceBundle('en', namespace, english);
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
  const locale = i18next.language === 'en' ? 'en-GB' : i18next.language;
  return new Intl.ListFormat(locale).format(items);
}

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(i18next.language, options);
}

/** Fences in a name that could be right-to-left, so that it never reorders "A shoots B". */
export function isolate(name: string): string {
  return /^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`;
}
