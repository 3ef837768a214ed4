import { afterEach, expect, test, vi } from 'vitest';
import {
  addTranslations,
  catalogue,
  lookUp,
  lookUpBranch,
  setVariant,
  speak,
  translated,
} from './catalogue.ts';

const t = catalogue('toy/play', {
  hits_one: 'a hit',
  hits_other: '{{count}} hits',
  aim: { at: '{{name}} aims at {{target}}' },
  rules: [{ title: 'One', text: 'First' }, 'Two'],
  x: 'nested',
});
addTranslations({
  './toy/locales/es/play.ts': async () => ({ rules: { 0: { text: 'Primero' } } }),
  './toy/locales/zh/play.ts': async () => ({ hits_other: '命中{{count}}次' }),
  './toy/locales/es-water/play.ts': async () => ({ rules: { 0: { title: 'Chof' } } }),
  './toy/locales/en-water/play.ts': async () => ({ hits_one: 'a splash' }),
  './toy/locales/es/late.ts': async () => ({ hello: 'Hola' }),
  './toy/locales/zh/late.ts': () => Promise.reject(new Error('offline')),
});

vi.stubGlobal('document', { documentElement: {} });
afterEach(() => Promise.all([speak('en'), setVariant(null)]));

test('a count picks the plural form of the language', async () => {
  expect([0, 1, 2].map((count) => t('hits', { count }))).toEqual(['0 hits', 'a hit', '2 hits']);
  await speak('zh');
  expect(t('hits', { count: 1 })).toBe('命中1次');
});

test.each(['{{name}}', '{{target}}', '{{- name}}', '$t(x)', '<b>', '$&', '$t(', '{{'])(
  'a player named %s stays exactly that',
  (name) => {
    expect(t('aim.at', { name, target: 'x)' })).toBe(`${name} aims at x)`);
    expect(t('aim.at', { name: 'Ada', target: name })).toBe(`Ada aims at ${name}`);
    expect(t('aim.at', { name, target: name })).toBe(`${name} aims at ${name}`);
  },
);

test.each(['aim', 'aim.at.length', 'constructor.name', 'nothing'])('%s is no text', (key) => {
  expect(lookUp('toy/play', key)).toBeUndefined();
});

test('a translation replaces only its own keys, even inside a list', async () => {
  await speak('es');
  expect(lookUpBranch('toy/play', 'rules')).toEqual([{ title: 'One', text: 'Primero' }, 'Two']);
});

test('code that loads later gets its translation, or keeps its English if that fails', async () => {
  await speak('es');
  const late = await translated(Promise.resolve(catalogue('toy/late', { hello: 'Hello' })));
  expect(late('hello')).toBe('Hola');
  await speak('zh');
  expect(late('hello')).toBe('Hello');
});

test('a variant lies over whichever language is spoken, until it is taken off', async () => {
  await setVariant('water');
  expect([1, 2].map((count) => t('hits', { count }))).toEqual(['a splash', '2 hits']);
  await speak('es');
  expect(lookUpBranch('toy/play', 'rules')).toEqual([{ title: 'Chof', text: 'Primero' }, 'Two']);
  await setVariant(null);
  expect(t('rules.0.title')).toBe('One');
});

test('of two changes at once, the later stands', async () => {
  await Promise.all([speak('zh'), setVariant('water'), speak('en'), setVariant(null)]);
  expect(t('hits', { count: 1 })).toBe('a hit');
});
