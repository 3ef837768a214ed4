import { describe, expect, test } from 'vitest';
import { languages } from './languages.ts';

const modules = import.meta.glob(['./*/*.ts', '../games/*/locales/*/*.ts'], {
  eager: true,
  import: 'default',
});

/** Each stem counts at the start of a word. A `$` ends the word. */
function stems(list) {
  const choices = list.trim().split(/\s+/).join('|').replaceAll('$', '(?!\\p{L})');
  return new RegExp(`(?<!\\p{L})(${choices})`, 'iu');
}

/** `harmless` is taken out of a text before it is searched. */
const words = {
  en: {
    violent: stems(`
      \\p{L}*guns?$ gun pistol revolver rifle weapon firearm (un|dis)?armed iron$ barrel muzzle
      (mis|cross|back)?fir(e|ing) \\p{L}*shoot \\p{L}*shots?$ blast volley snip(e|ing) bullet ammo
      bang (un)?holster cock(s|ed|ing)?$ trigger smoke vest$
      dead death die[sd]?$ dying kill murder assassin slay slain lethal fatal suicid massacre
      corpse coffin undertaker funeral graves?$ graveyard blood bleed wound bandage alive surviv`),
    harmless: /water pistols?|fireworks/gi,
  },
  es: {
    violent: stems(`
      (des)?arm(as?|ad[oa]s?|arte|arse|ó)$ pistol revólver rifle escopeta cañón gatillo pólvora
      dispar tiros?$ tirote (franco)?tirador balas?$ balazo plomo fuego bang pum$ detona humo$
      (des)?enfund amartill chaleco
      muer[teao] mori[rds] muri mat(a[nsr]?|arte|aste|aron|ad[oa]s?|anza|e|en|é|ó|o)$ asesin letal mortal suicid
      cadáver ataúd funeral tumba$ sangr herid herir hier[ea] sobreviv superviv`),
    harmless: /pistolas? de agua|fuegos artificiales/gi,
  },
  zh: {
    violent:
      /[枪弹砰膛死杀亡毙尸葬墓棺血伤]|[开走交哑]火|火[力药]|射|扳机|武器|硝烟|幸存|存活|活[着下]|[丧没偿毙拼]命|干掉|除掉|全灭|同归于尽/u,
    // A mirror, a bounce, and a blood relative.
    harmless: /水枪|反射镜|反弹|血亲/gu,
  },
};

function flatten(branch, path = '') {
  if (typeof branch === 'string') return [[path, branch]];
  return Object.entries(branch).flatMap(([key, value]) => flatten(value, `${path}/${key}`));
}

/** Every text in the folders of this name, by its file and key. */
function textsIn(folder) {
  const files = Object.entries(modules).filter(([path]) => path.split('/').at(-2) === folder);
  return Object.fromEntries(
    files.flatMap(([path, messages]) => flatten(messages, path.replace(`/${folder}/`, '/*/'))),
  );
}

const placeholders = (text) => [...new Set(text.match(/{{.*?}}/g))].toSorted();

describe.each(Object.keys(languages))('in %s', (language) => {
  const classic = textsIn(language);
  const water = textsIn(`${language}-water`);

  function violentAmong(texts) {
    const { violent, harmless } = words[language];
    return Object.entries(texts).filter(([, text]) =>
      violent.test(text.replace(/{{.*?}}/g, ' ').replace(harmless, ' ')),
    );
  }

  test('no word of guns or killing is left at a water table', () => {
    expect(violentAmong(classic).length).toBeGreaterThan(200);
    expect(violentAmong({ ...classic, ...water })).toEqual([]);
  });

  test('each water line replaces a classic one, and has its placeholders', () => {
    expect(Object.keys(water).filter((key) => !(key in classic))).toEqual([]);
    for (const [key, text] of Object.entries(water)) {
      expect(placeholders(text), key).toEqual(placeholders(classic[key]));
    }
  });

  test('a water hint is short enough for its two lines', () => {
    const hints = Object.entries(water).filter(([key]) => /hints\//i.test(key));
    expect(hints).not.toEqual([]);
    expect(hints.filter(([, text]) => text.length > 110)).toEqual([]);
  });
});
