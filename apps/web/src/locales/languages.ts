/** Each is a folder beside this file. `tag` goes to `<html lang>` and to `Intl`. */
export const languages = {
  en: { name: 'English', tag: 'en-GB' },
  es: { name: 'Español', tag: 'es' },
  zh: { name: '简体中文', tag: 'zh-Hans' },
};

export type Language = keyof typeof languages;

/** The first that we have of the tags wanted, whatever its region; failing that, English. */
export function firstKnown(wanted: readonly (string | undefined)[]): Language {
  const known = (code = ''): boolean => Object.hasOwn(languages, code);
  return (wanted.map((tag) => tag?.split('-')[0]).find(known) ?? 'en') as Language;
}
