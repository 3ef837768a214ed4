import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { releasedGames } from '../../../../scripts/lib/release.mjs';
import {
  commitmentOf,
  framesOf,
  games,
  mixSeed,
  range,
  readSavedMatch,
  rulesAt,
  SavedMatchError,
  savedMatchLimits,
  saveMatch,
  seedFrom,
  verifyMatch,
} from '../index.ts';

// Every later release must open these. Add to them, but never rewrite one to make it pass.
const files = import.meta.glob('./fixtures/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const textOf = (name) => files[`./fixtures/${name}.json`];

const results = {
  duel: { winners: [1], scores: [2, 3] },
  knockout: { winners: [3], scores: [0, 2, 1, 3, 1] },
  heist: { winners: [1], scores: [0, 18, 6, 0] },
  'heist-narrated': { winners: [2], scores: [0, 0, 12] },
  cowboys: { winners: [3], scores: [0, 0, 0, 1] },
  diplomats: { winners: [1], scores: [0, 3, 2, 2] },
  jiangju: { winners: [3], scores: [0, 2, 1, 2, 2] },
  'jiangju-story': { winners: [2], scores: [1, 0, 2, 2, 0] },
};

function edited(name, edit) {
  const json = JSON.parse(textOf(name));
  edit(json);
  return JSON.stringify(json);
}

const verdictOn = (name, edit) => verifyMatch(readSavedMatch(edited(name, edit)));

function errorFor(text) {
  try {
    readSavedMatch(text);
  } catch (error) {
    if (error instanceof SavedMatchError) return error;
    throw error;
  }
  return null;
}

it('every released game has a saved match', () => {
  expect(Object.keys(results)).toEqual(expect.arrayContaining(releasedGames));
});

it.each(['heist-narrated', 'jiangju-story'])(
  '%s replays only by the version that it names',
  (name) => {
    expect(verdictOn(name, (json) => Object.assign(json, { rules: 2 })).ok).toBe(false);
  },
);

describe.each(Object.entries(results))('the saved match of %s', (name, result) => {
  const saved = readSavedMatch(textOf(name));
  const game = rulesAt(games[saved.game], saved.rules);

  it('opens, verifies, and replays to its result with all of its talk', () => {
    expect(verifyMatch(saved)).toEqual({ ok: true });
    const frames = framesOf(saved);
    const { state } = frames.at(-1).match;
    expect({ winners: game.outcome(state).winners, scores: game.scores(state) }).toEqual(result);
    const talk = saved.log.filter(({ type }) => type === 'say');
    expect(talk.length).toBeGreaterThan(2);
    expect(frames.flatMap(({ remarks }) => remarks)).toEqual(talk);
  });

  it('is saved again as it was read', () => {
    expect(readSavedMatch(JSON.stringify(saveMatch({ ...saved, game })))).toEqual(saved);
  });

  const other = seedFrom('another');
  const nobody = { winners: [] };
  it.each([
    ['seed', 'mix', ({ header }) => Object.assign(header, { seed: other })],
    ['seed', 'mix', ({ proof }) => proof.contributions.fill(null, 0, 1)],
    ['seed', 'commitment', ({ proof }) => Object.assign(proof, { serverSeed: other })],
    ['result', 'winners', (json) => Object.assign(json.result, nobody)],
    ['result', 'scores', (json) => json.result.scores[0]++],
  ])('is caught with a changed %s (%s)', (wrong, part, edit) => {
    const message = expect.stringContaining(`wrong ${wrong}`);
    expect(verdictOn(name, edit)).toEqual({ ok: false, wrong, part, message });
  });

  it('is caught with a deal too many, or with its last entry missing', () => {
    const extra = verdictOn(name, ({ deals }) => deals.push({}));
    expect(extra).toMatchObject({ wrong: 'deal', index: saved.deals.length });
    const short = verdictOn(name, ({ log }) => log.pop());
    expect(short).toMatchObject({ wrong: 'log', reason: 'unfinished' });
  });
});

describe('verifying', () => {
  it.each([
    ['knockout', 'order'],
    ['heist', 'cards'],
    ['cowboys', 'deck'],
    ['diplomats', 'nations'],
    ['jiangju', 'roles'],
  ])('catches a changed deal of %s', (name, field) => {
    expect(verdictOn(name, ({ deals }) => deals[0][field].reverse())).toMatchObject({
      message: 'wrong deal: deals.0 is not what the seed deals',
    });
  });

  it('catches a seed that was swapped along with its proof', () => {
    const verdict = verdictOn('cowboys', ({ header, proof }) => {
      proof.serverSeed = seedFrom('a luckier one');
      proof.commitment = commitmentOf(proof.serverSeed);
      header.seed = mixSeed(proof.serverSeed, proof.contributions);
    });
    expect(verdict).toMatchObject({ wrong: 'deal', index: 0 });
  });

  it('takes no deals from the header, where they would overrule the seed', () => {
    const verdict = verdictOn('diplomats', (json) => {
      json.deals[0].nations.reverse();
      json.header.deals = json.deals;
    });
    expect(verdict).toMatchObject({ wrong: 'deal', index: 0 });
  });

  it('names a move that the rules refuse', () => {
    const verdict = verdictOn('duel', ({ log }) => Object.assign(log[0].action, { move: 'blast' }));
    expect(verdict.message).toBe('wrong log: the rules refuse log.0 (needsEnergy)');
  });

  it('refuses an entry after the end', () => {
    const verdict = verdictOn('duel', ({ log }) => log.push({ type: 'timeout', at: 1e7 }));
    expect(verdict).toMatchObject({ wrong: 'log', reason: 'matchOver' });
  });
});

it('the proof is plain SHA-256, whatever the order of the seats', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest('hex');
  const [seed, a, b] = ['5'.repeat(64), 'a'.repeat(32), 'b'.repeat(32)];
  expect(commitmentOf(seed)).toBe(sha256(seed));
  expect(mixSeed(seed, [b, null, a])).toBe(sha256(`standoff\n${seed}\n${a}\n${b}\n`));
});

describe('reading', () => {
  const text = textOf('heist');
  const having = (fields) => edited('heist', (json) => Object.assign(json, fields));

  it.each([
    ['empty', 'is empty', ' \r\n'],
    ['oversized', 'at most 16 MiB', text.padEnd(savedMatchLimits.bytes + 1)],
    ['newerFormat', 'a newer Standoff', having({ format: 2, log: 'in a new shape' })],
    ['newerRules', 'newer rules', having({ rules: 99 })],
    ['unknownRules', 'other rules', having({ rules: 0 })],
    ['unknownGame', 'no game called "constructor"', having({ game: 'constructor' })],
    ['script', 'a script', '{ "game": "duel", "seats": 2, "steps": [] }'],
    ['otherJson', 'JSON of some other kind', '[1, 2]'],
    ['image', 'an image', '\ufffdPNG\r\n'],
    ['archive', 'an archive', 'PK\u0003\u0004'],
    ['otherFile', 'some other kind of file', '<!doctype html>'],
    ['damaged', 'not well-formed', text.replace('"rules":', '"rules"')],
  ])('names the cause: %s', (cause, words, file) => {
    expect(errorFor(file)).toMatchObject({ cause, message: expect.stringContaining(words) });
  });

  it('calls a file truncated wherever it was cut', () => {
    const cuts = range(1, text.trim().length - 1).filter((length) => length % 7 === 1);
    const causes = cuts.map((length) => errorFor(text.slice(0, length)).cause);
    expect([...new Set(causes)]).toEqual(['truncated']);
  });

  it.each([
    ['header.seats', ({ header }) => Object.assign(header, { seats: 40 })],
    ['header.settings.rounds', ({ header }) => Object.assign(header.settings, { rounds: 0 })],
    ['seats.1.name', ({ seats }) => Object.assign(seats[1], { name: '\u202e\u200b' })],
    ['log.2.at', ({ log }) => Object.assign(log[2], { at: -1 })],
    [
      'log.0.seat',
      ({ log }) => log.unshift({ type: 'say', at: 0, seat: 4, words: { text: 'hi' } }),
    ],
  ])('names the damaged field: %s', (field, edit) => {
    expect(errorFor(edited('heist', edit))).toMatchObject({ cause: 'damaged', field });
  });

  it('takes a byte-order mark and Windows line ends', () => {
    expect(readSavedMatch(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(readSavedMatch(text));
  });

  it('keeps markup as text, and takes controls and excess out of names and chat', () => {
    const { seats, log } = readSavedMatch(
      edited('heist', (json) => {
        json.seats[0].name = '\u202e<b>\u001b[2J\nAda</b> and more';
        json.log.unshift({
          type: 'say',
          at: 0,
          seat: 0,
          words: { text: '\u2067ha'.repeat(5_000) },
        });
      }),
    );
    expect(seats[0].name).toBe('<b>[2J Ada</');
    expect(log[0].words.text).toBe('ha'.repeat(40));
  });

  it('gives a verdict or a named error, whatever one value is changed to', () => {
    const pathsIn = (value, path = []) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [
            [...path, key],
            ...pathsIn(value[key], [...path, key]),
          ])
        : [];
    const values = fc.oneof(fc.integer({ min: -2, max: 20 }), fc.jsonValue({ maxDepth: 2 }));
    for (const name of Object.keys(results)) {
      const paths = fc.constantFrom(...pathsIn(JSON.parse(textOf(name))));
      const property = fc.property(paths, values, (path, value) => {
        const file = edited(name, (json) => {
          path.slice(0, -1).reduce((part, key) => part[key], json)[path.at(-1)] = value;
        });
        const { message = '' } = errorFor(file) ?? verifyMatch(readSavedMatch(file));
        expect(message).toMatch(/^[ -~]*$/);
      });
      fc.assert(property, { seed: 1, numRuns: 60 });
    }
  });
});

it('a file keeps its theme, even an unknown one, and needs none', () => {
  const withTheme = (theme) => JSON.stringify({ ...JSON.parse(textOf('duel')), theme });
  for (const theme of ['water', 'custard', undefined]) {
    const saved = readSavedMatch(withTheme(theme));
    expect(saved.theme).toBe(theme);
    expect(verifyMatch(saved).ok).toBe(true);
  }
  expect(() => readSavedMatch(withTheme('<b>'))).toThrow(/theme/);
});
