import {
  games,
  NO_STORY,
  replayFrames,
  seedFrom,
  storyAfterStep,
  storyAfterTalk,
  tiebreakTopics,
} from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { describe, expect, test } from 'vitest';
import { BotMatch } from '../../../packages/rules/src/testing/bot-match.ts';
import { quipOf } from '../src/games/quip.ts';
import { languages } from '../src/locales/languages.ts';
import { castOf } from '../src/ui/cast.ts';

import.meta.glob('../src/games/*/t.ts', { eager: true });
const files = import.meta.glob('../src/games/*/locales/*/narrator.ts', {
  eager: true,
  import: 'default',
});
const linesOf = (id, language = 'en') =>
  files[`../src/games/${id}/locales/${language}/narrator.ts`];

const names = ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Flo', 'Gus', 'Hal'];
const cast = castOf(names.map((name, look) => ({ name, look })));

const tables = {
  duel: [
    [2, {}],
    [2, { target: 5 }],
    [5, { format: 'knockout', ghosts: true }],
  ],
  heist: [
    [3, { rounds: 12 }],
    [5, {}],
    [6, { showdown: true, haul: 'random' }],
  ],
  cowboys: [
    [3, {}],
    [5, {}],
    [8, { lives: 2, ghosts: true }],
  ],
  diplomats: [
    [4, {}],
    [4, { rounds: 5 }],
    [4, { deck: 'one-each' }],
  ],
  jiangju: [
    [3, {}],
    [5, {}],
    [7, { powers: true, thunderclap: true }],
  ],
};

function matchOfBots(id, [seats, settings], seed) {
  const bot = bots[id];
  const lineup = Array.from({ length: seats }, (_, seat) => bot.levels[seat % 3]);
  const played = new BotMatch(bot, lineup, { settings, seed: seedFrom(`${seed}`) });
  played.botsTalk = true;
  return played;
}

/** Matches in which people do what bots never do. */
const matchesOfPeople = {
  duel: () => new BotMatch(bots.duel, [null, 'normal']),

  /** Seat 0 asks to see the cards and then grabs a gun, but nobody ever fires. */
  diplomats() {
    const played = new BotMatch(bots.diplomats, Array(4).fill(null));
    played.runTo('table');
    played.say(0, { line: 'showCards' });
    played.act(0, { type: 'grab' });
    return played;
  },

  /** Seat 0 calls for peace and is the only one to shoot, twice. Then everyone lowers. */
  jiangju() {
    const played = new BotMatch(bots.jiangju, Array(5).fill(null));
    for (const round of [1, 2, 3]) {
      played.runTo('standoff');
      if (round === 1) played.say(0, { line: 'gunsDown' });
      for (const seat of round === 3 ? [1, 2, 3, 4, 0] : [1, 2, 3, 4]) {
        played.runTo('standoff');
        played.act(seat, { type: 'lower' });
      }
      played.runTo(round === 3 ? 'flowers' : 'bang');
    }
    return played;
  },
};

/** Plays a match to its end, and gives each new remark. */
function remarksIn(id, played) {
  played.runTo('over');
  const remarks = new Set();
  let story = NO_STORY;
  for (const frame of replayFrames(games[id], played.match.header, played.log).frames) {
    story = storyAfterStep(story, frame);
    if (story.remark) remarks.add(story.remark);
    for (const said of frame.remarks) story = storyAfterTalk(story, frame.match, said);
  }
  return [...remarks];
}

function expectWellTold(id, remarks) {
  const quips = remarks.map((remark) => quipOf(remark, { game: games[id], cast, earlier: 1 }));
  expect(quips).not.toEqual([]);
  expect(quips.filter((quip) => !quip || quip.includes('{'))).toEqual([]);
  expect(new Set(quips).size).toBe(quips.length);
  for (const { topic, seats } of remarks) {
    const lines = linesOf(id)[topic].join();
    const named = lines.includes('{{other}}') ? 2 : Number(lines.includes('{{name}}'));
    expect(seats.length, topic).toBeGreaterThanOrEqual(named);
  }
}

describe.each(Object.keys(tables))('the narrator of %s', (id) => {
  const game = games[id];
  const topics = Object.fromEntries(
    Object.entries(game.story.topics).filter(([topic]) => !(topic in tiebreakTopics)),
  );

  test.each(Object.keys(languages))(
    'has at least 60 short lines in %s, as many for each topic as the rules count on',
    (language) => {
      const lines = linesOf(id, language);
      const counts = Object.entries(lines).map(([topic, list]) => [topic, list.length]);
      expect(Object.fromEntries(counts)).toEqual(topics);
      const all = Object.values(lines).flat();
      expect(new Set(all).size).toBe(all.length);
      expect(all.length).toBeGreaterThanOrEqual(60);
      const filled = all.map((line) => line.replace(/{{(name|other)}}/g, 'Maria'));
      expect(filled.filter((line) => line.length > 80 || line.includes('{'))).toEqual([]);
    },
  );

  test('says each line of a topic once, then falls silent, and starts elsewhere in a rematch', () => {
    for (const [topic, length] of Object.entries(topics)) {
      const say = (nth, earlier) => quipOf({ topic, nth, seats: [0, 1] }, { game, cast, earlier });
      const written = linesOf(id)[topic].map((line) =>
        line.replaceAll('{{name}}', 'Ann').replaceAll('{{other}}', 'Bob'),
      );
      expect(written.map((_, nth) => say(nth, 3)).sort()).toEqual(written.sort());
      expect(say(length, 0)).toBeNull();
      if (length > 1) expect(say(0, 1)).not.toBe(say(0, 0));
    }
  });

  test('repeats no line in a match of bots, and has a name for every gap', () => {
    expectWellTold(id, remarksIn(id, matchOfBots(id, tables[id][0], 0)));
  });

  test('nor in many, in which every topic comes up', { tags: ['long'] }, () => {
    const unheard = new Set(Object.keys(topics));
    const matches = Array.from({ length: 60 }, (_, seed) =>
      matchOfBots(id, tables[id][seed % 3], seed),
    );
    if (id in matchesOfPeople) matches.push(matchesOfPeople[id]());
    for (const played of matches) {
      const remarks = remarksIn(id, played);
      expectWellTold(id, remarks);
      for (const { topic } of remarks) unheard.delete(topic);
    }
    expect([...unheard]).toEqual([]);
  });
});
