import { gameIds, games, isAddressed, narrators } from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { describe, expect, it } from 'vitest';
import { topicOf, viewsOf } from './lesson.ts';
import { loadScreens } from './load.ts';
import { botLevels, gameHints, lessonCaptions } from './text.ts';

describe.each(gameIds)('%s', (id) => {
  it('opens with at most four pictures, all different, each with a caption', async () => {
    const { screens } = await loadScreens(id);
    for (const lesson of [screens.lesson, ...(screens.modeLessons ?? [])]) {
      const views = viewsOf(games[id], lesson);
      expect(views.length).toBeLessThanOrEqual(4);
      expect(new Set(views.map((view) => JSON.stringify(view))).size).toBe(views.length);
      expect(lessonCaptions(id, topicOf(lesson))).toHaveLength(views.length);
    }
  });

  it('has words for every line, with a name in those that are addressed', async () => {
    const { lesson, lineText } = (await loadScreens(id)).screens;
    for (const line of games[id].lines(viewsOf(games[id], lesson)[0])) {
      expect(lineText(line, 'Ada')).toMatch(/^[A-Z].* .*[.?!]$/);
      expect(lineText(line, 'Ada').includes('Ada')).toBe(isAddressed(line));
      expect(lineText(line, null).includes('…')).toBe(isAddressed(line));
    }
  });

  it('has hints short enough for their two lines', () => {
    const hints = narrators.flatMap((narrator) => Object.values(gameHints(id, narrator)));
    for (const hint of hints) expect(hint.length).toBeLessThanOrEqual(110);
  });

  it('offers exactly the levels that its bot plays', () => {
    expect(Object.keys(botLevels(id)).toSorted()).toEqual(bots[id].levels.toSorted());
  });
});

it('the diplomats’ lesson explains offering, the one way to win without a shot', () => {
  expect(lessonCaptions('diplomats', 'lesson').join(' ')).toMatch(/Offer to show/);
});
