import { afterEach, expect, test, vi } from 'vitest';
import { chooseVoice, say } from './voice.ts';

function voice(lang, more = {}) {
  return { lang, localService: true, default: false, voiceURI: lang, ...more };
}

afterEach(() => vi.unstubAllGlobals());

test('a remote voice, or one of another language, is never chosen', () => {
  const voices = [voice('en-GB', { localService: false }), voice('fr-FR'), voice('not a tag')];
  expect(chooseVoice(voices, 'en')).toBeUndefined();
  expect(chooseVoice(voices, '')).toBeUndefined();
});

test.each([
  ['es', ['en-US', 'es_MX'], 'es_MX'],
  ['en-GB', ['en-US', 'en-GB'], 'en-GB'],
  ['zh-Hans', ['zh-HK', 'zh-TW', 'zh_CN_#Hans'], 'zh_CN_#Hans'],
])('%s, among %j, is spoken by %s', (lang, tags, chosen) => {
  expect(
    chooseVoice(
      tags.map((tag) => voice(tag)),
      lang,
    ).lang,
  ).toBe(chosen);
});

test('a novelty voice comes last', () => {
  const bells = voice('en-US', {
    default: true,
    voiceURI: 'com.apple.speech.synthesis.voice.Bells',
  });
  expect(chooseVoice([bells, voice('en-GB')], 'en').lang).toBe('en-GB');
});

test('with no voice for the page, nothing is said', () => {
  const speak = vi.fn();
  vi.stubGlobal('document', { documentElement: { lang: 'es' } });
  vi.stubGlobal('speechSynthesis', { getVoices: () => [voice('en-GB')], speak });
  say('Hola', 1)();
  expect(speak).not.toHaveBeenCalled();
});
