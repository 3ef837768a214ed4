import { expect, test } from 'vitest';
import { overlay, phrase } from './messages.ts';

const words = {
  hits_one: 'a hit',
  hits_other: '{{count}} hits',
  aim: { at: '{{a}} aims at {{b}}' },
};
const say = (key, values = {}, tag = 'en') => phrase(words, key, values, new Intl.PluralRules(tag));

test('a count picks the plural form of the language, or else the general one', () => {
  expect([0, 1, 2].map((count) => say('hits', { count }))).toEqual(['0 hits', 'a hit', '2 hits']);
  expect(say('hits', { count: 1 }, 'zh')).toBe('1 hits');
  expect(say('hits', { count: 1_000_000 }, 'es')).toBe('1000000 hits');
});

test('a name that looks like a placeholder or a pattern stays as it was typed', () => {
  expect(say('aim.at', { a: '{{b}}', b: '$&' })).toBe('{{b}} aims at $&');
});

test.each(['aim', 'aim.at.length', 'constructor.name', 'nothing'])('%s is no text', (key) => {
  expect(say(key)).toBeUndefined();
});

test('an overlay replaces only its own keys, even inside a list', () => {
  const under = { goal: 'win', rules: [{ title: 'a', text: 'b' }, 'c'] };
  expect(overlay(under, { rules: { 0: { text: 'B' } } })).toEqual({
    goal: 'win',
    rules: [{ title: 'a', text: 'B' }, 'c'],
  });
  expect(under.rules[0].text).toBe('b');
});
