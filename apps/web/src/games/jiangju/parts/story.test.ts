import { PROMPT_COUNT, SCENE_COUNT } from '@standoff/rules/jiangju';
import { expect, test } from 'vitest';
import play from '../locales/en/play.ts';
import story from '../locales/en/story.ts';

const { scenes, prompts } = story;

test('every scene and prompt that the rules can draw has words of its own', () => {
  expect(new Set(scenes.map(({ title }) => title)).size).toBe(SCENE_COUNT);
  expect(new Set(prompts).size).toBe(PROMPT_COUNT);
});

test('no prompt names a Role or a side', () => {
  const names = [...Object.values(play.roles), ...Object.values(play.identities)];
  const giveaway = new RegExp(`\\b(${[...names, 'traitor', 'police'].join('|')})\\b`, 'i');
  expect(prompts.filter((prompt) => giveaway.test(prompt))).toEqual([]);
});
