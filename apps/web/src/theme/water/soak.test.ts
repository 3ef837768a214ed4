import { describe, expect, test } from 'vitest';
import { mapTexts } from '../../locales/messages.ts';
import { soak, swapping, swaps } from './soak.ts';

const modules = import.meta.glob('../../locales/*/*.ts', { eager: true });

/** Stems, so that a new line with a new form of one is caught too. */
const killing = {
  en: /\b(kill|dead\b|death|die[sd]?\b|dying|murder|slay|slain|victim|grave|corpse|blood|wound|bandage|bullet|shoot|shots?\b|gunpoint|bang|alive|surviv|lethal|fatal)/i,
  es: /(?<!\p{L})(muer|morir|moris|muri|mortal|mat[aóé](?!em)|asesin|víctima|tumba|cadáver|sangr|herir|herid|vendad|vendar|balas?\b|balazo|(?<!a )tiro|bang|revólver|sobreviv|supervivi|con vida|vivos?\b)/iu,
  zh: /死|亡|杀(?!个回马枪)|毙|尸|葬|子弹|中弹|中枪|开枪|开火|砰|养伤|绷带|同归于尽|全灭|除掉|干掉|幸存|存活|活着|活了?下来/,
};

function textsIn(language) {
  const texts = [];
  for (const [path, module] of Object.entries(modules)) {
    if (path.includes(`/${language}/`)) mapTexts({ ...module }, (text) => texts.push(text));
  }
  return texts;
}

describe.each(Object.keys(swaps))('%s', (language) => {
  const texts = textsIn(language);
  const ofKilling = (text) => killing[language].test(text.replace(/{{\w+}}/g, ''));

  test('no word of killing is left', () => {
    expect(texts.filter(ofKilling).length).toBeGreaterThan(80);
    expect(texts.map((text) => soak(text, language)).filter(ofKilling)).toEqual([]);
  });

  test('every placeholder is left as it was', () => {
    const placeholders = (text) => text.match(/{{\w+}}/g);
    expect(texts.map((text) => placeholders(soak(text, language)))).toEqual(
      texts.map(placeholders),
    );
  });
});

test.each([
  ['Ada is shot dead.', 'Ada is soaked.'],
  ['Shot! A shot.', 'Soaked! A squirt.'],
  ['Hotshots', 'Hotshots'],
  ['Plasma Round', 'Plasma Jet'],
  ['{{shot}}’s shot', '{{shot}}’s squirt'],
])('“%s” becomes “%s”', (before, after) => {
  expect(swapping(swaps.en)(before)).toBe(after);
});
