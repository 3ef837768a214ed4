import { afterEach, expect, test, vi } from 'vitest';
import {
  addTranslations,
  catalogue,
  lookUp,
  lookUpBranch,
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
  './toy/locales/es/late.ts': async () => ({ hello: 'Hola' }),
  './toy/locales/zh/late.ts': () => Promise.reject(new Error('offline')),
});

vi.stubGlobal('document', { documentElement: {} });
afterEach(() => speak('en'));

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
