import { describe, expect, test } from 'vitest';
import { firstKnown, languages } from './languages.ts';

const modules = import.meta.glob(['./*/*.ts', '../games/*/locales/*/*.ts'], {
  eager: true,
  import: 'default',
});
const PLURAL = /_(zero|one|two|few|many|other)$/;

/** Each with a star in place of its language. */
function filesOf(language) {
  const paths = Object.keys(modules).filter((path) => path.split('/').at(-2) === language);
  return paths.map((path) => path.replace(`/${language}/`, '/*/'));
}

/** A list's places count as keys, so a list of another length has a key too many or too few. */
function flatten(branch, path = '') {
  if (typeof branch === 'string') return [[path, branch]];
  return Object.entries(branch).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

function placeholdersByKey(language, file) {
  const messages = modules[file.replace('*', language)];
  return Object.fromEntries(
    flatten(messages).map(([key, text]) => [key, [...new Set(text.match(/{{.*?}}/g))].toSorted()]),
  );
}

/** Nothing counts past a thousand, so Spanish needs no `many`, which is for whole millions. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 1_001 }, (_, count) => rules.select(count)))];
}

function withForms(english, forms) {
  return Object.fromEntries(
    Object.entries(english).flatMap(([key, placeholders]) => {
      if (!PLURAL.test(key)) return [[key, placeholders]];
      const named = (form) => key.replace(PLURAL, `_${form}`);
      return forms.map((form) => [named(form), english[named(form)] ?? english[named('other')]]);
    }),
  );
}

describe.each(Object.keys(languages).filter((language) => language !== 'en'))('%s', (language) => {
  test('has the same files as English', () => {
    expect(filesOf(language)).toEqual(filesOf('en'));
  });

  test.each(filesOf('en'))('%s has the keys, lists and placeholders of the English', (file) => {
    const wanted = withForms(placeholdersByKey('en', file), pluralForms(language));
    expect(placeholdersByKey(language, file)).toEqual(wanted);
  });
});

test.each([
  [[undefined, 'es-MX', 'en'], 'es'],
  [['en', 'zh-CN'], 'en'],
  [['fr', 'zh-Hans-SG'], 'zh'],
  [['constructor', 'de'], 'en'],
  [[], 'en'],
])('a device that wants %j gets %s', (wanted, language) => {
  expect(firstKnown(wanted)).toBe(language);
});
