// @module-tag long
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bots,
  nextBotRemark,
  nextEntry,
  observe,
  playBots,
  restoreBotDriver,
  startBotDriver,
} from './bots.ts';
import { dealTemperaments } from './engine/temperament.ts';
import {
  advance,
  allSeats,
  countdownOf,
  eventsFor,
  gameIds,
  isAddressed,
  narrators,
  paces,
  randomStream,
  range,
  seatsWhere,
  seedFrom,
  settingCombinations,
  startMatch,
} from './index.ts';
import { choicesOf } from './testing/playout.ts';

const tempos = paces.flatMap((pace) => narrators.map((narrator) => ({ pace, narrator })));

/** Any setting, size and tempo, with any of these in each seat. Null is a person. */
function tables({ game }, levels, someTempos) {
  return fc.constantFrom(...settingCombinations(game)).chain((settings) => {
    const { min, max } = game.seats(settings);
    // A tournament of five has byes and every kind of stage. A larger one only takes longer.
    const maxLength = settings.format ? Math.min(5, max) : max;
    const lineups = fc.array(fc.constantFrom(...levels), { minLength: min, maxLength });
    return fc
      .tuple(lineups, fc.constantFrom(...someTempos), fc.string())
      .map(([lineup, tempo, text]) => ({
        lineup,
        header: { seats: lineup.length, settings, tempo, seed: seedFrom(text) },
      }));
  });
}

/** A bot's remark if one is due by then, and now and then any line from anyone. */
function talkBefore(at, driver, match, random) {
  const remark = nextBotRemark(driver, match);
  if (remark && remark.at <= at) return remark;
  if (random.fraction() > 0.1) return null;
  const [seat, to] = random.shuffle(allSeats(match.header.seats));
  const lines = match.game.lines(match.game.publicView(match.state));
  if (lines.length === 0) return null;
  const line = random.pick(lines);
  return { type: 'say', at, seat, words: isAddressed(line) ? { line, to } : { line } };
}

/** People and the narrator cut in at random, often just before a bot is due. */
function* playMixed(bot, { lineup, header }) {
  const random = randomStream(seedFrom(`people of ${header.seed}`));
  const people = [...seatsWhere(lineup, (level) => level === null), 'narrator'];
  const started = startMatch(bot.game, header);
  let { match } = started;
  let driver = startBotDriver(bot, lineup, started);
  yield { entry: null, driver, ...started };
  for (let step = 0; step < 200 && !bot.game.outcome(match.state); step++) {
    const due = nextEntry(driver, match);
    const actor = random.pick(people);
    const choices = choicesOf(match, actor);
    const at = Math.max(match.now, (due?.at ?? 0) - random.pick([1, 300, 2_000]));
    const cutsIn = choices.length > 0 && random.fraction() < (actor === 'narrator' ? 0.05 : 0.5);
    const move = cutsIn
      ? { type: 'act', at, actor, action: random.pick(choices) }
      : (due ?? { type: 'timeout', at });
    const entry = talkBefore(at, driver, match, random) ?? move;
    const result = advance(match, entry);
    expect(result.refused, JSON.stringify(entry)).toBeUndefined();
    match = result.match;
    driver = observe(driver, entry, result);
    yield { entry, driver, ...result };
  }
}

describe.each(gameIds)('the bots of %s', (id) => {
  const bot = bots[id];
  const { game } = bot;
  const mixedTables = tables(bot, [null, null, ...bot.levels], tempos);
  const check = (arbitrary, numRuns, test) =>
    fc.assert(fc.property(arbitrary, test), { seed: 1, numRuns });

  it('are never refused among people, and are rebuilt exactly from the log', () => {
    check(mixedTables, 15, (table) => {
      const steps = [...playMixed(bot, table)];
      const log = JSON.parse(JSON.stringify(steps.slice(1).map(({ entry }) => entry)));
      for (const length of [Math.floor(log.length / 3), log.length]) {
        const restored = restoreBotDriver(bot, table.lineup, table.header, log.slice(0, length));
        expect(restored).toEqual(steps[length].driver);
      }
    });
  });

  it("are told their own seat's views and events, and nothing else", () => {
    let calls = [];
    let checked = 0;
    const speak = (...args) => {
      calls.push({ name: 'speak', args });
      return bot.talker.speak(...args);
    };
    const spy = { ...bot, talker: { ...bot.talker, speak } };
    for (const name of ['remember', 'decide', 'delay']) {
      spy[name] = (...args) => {
        calls.push({ name, args });
        return bot[name](...args);
      };
    }
    check(mixedTables, 8, (table) => {
      const spoken = [];
      for (const { entry, match, events } of playMixed(spy, table)) {
        if (entry?.type === 'say')
          spoken.push(JSON.stringify({ seat: entry.seat, ...entry.words }));
        const view = game.publicView(match.state);
        const open = {
          view,
          countdown: countdownOf(match),
          pace: match.tempo.pace,
          now: Math.max(match.now, entry?.at ?? 0),
        };
        for (const { name, args } of calls) {
          const { seat, acts, rumours, prompt } = args[0];
          if (name === 'remember') expect(eventsFor(events, args[2])).toContain(args[1]);
          const own = { seat, temperament: dealTemperaments(table.header)?.[seat] };
          if (name === 'delay') expect(args[0]).toEqual({ ...open, ...own });
          if (name !== 'decide' && name !== 'speak') continue;
          const mine = game.privateView(match.state, seat);
          const more =
            name === 'speak' ? { prompt } : { acts, rumours, choices: choicesOf(match, seat) };
          expect(args[0]).toEqual({ ...open, ...own, mine, ...more });
          for (const { belief: _, ...said } of rumours ?? (prompt ? [prompt] : [])) {
            expect(spoken).toContain(JSON.stringify(said));
          }
          checked++;
        }
        calls = [];
      }
    });
    expect(checked).toBeGreaterThan(50);
  });

  it('finish a match by themselves, even with no time limits', () => {
    const unattended = paces.map((pace) => ({ pace, narrator: 'automatic' }));
    check(tables(bot, bot.levels, unattended), 15, ({ lineup, header }) => {
      expect(game.outcome(playBots(bot, lineup, header).state)).not.toBeNull();
    });
  });

  it('do not drag at the largest table', () => {
    const seats = game.seats(game.settings.parse({})).max;
    for (const seed of range(1, 2)) {
      const tempo = { pace: 'untimed', narrator: 'automatic' };
      const header = { seats, settings: {}, tempo, seed: seedFrom(`${seed}`) };
      const { now } = playBots(
        bot,
        allSeats(seats).map(() => 'hard'),
        header,
      );
      expect(now).toBeLessThan(15 * 60_000);
    }
  });
});
