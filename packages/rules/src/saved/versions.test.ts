import { expect, it, vi } from 'vitest';
import { replay, rulesAt, seedFrom } from '../engine/index.ts';
import { guess, revisedGuess } from '../testing/guess.ts';
import { commitmentOf, mixSeed } from './proof.ts';
import { readSavedMatch } from './read.ts';
import { saveMatch } from './saved-match.ts';
import { framesOf, verifyMatch } from './verify.ts';

vi.mock('../games/index.ts', async () => {
  const { revisedGuess } = await import('../testing/guess.ts');
  return { games: { guess: revisedGuess }, isGameId: (id) => id === 'guess' };
});

const serverSeed = seedFrom('versions');
const contributions = [null, null];
const header = {
  seats: 2,
  settings: { rounds: 1 },
  seed: mixSeed(serverSeed, contributions),
  tempo: { pace: 'normal', narrator: 'automatic' },
};

// Seat 0 guesses right and then changes its mind, which only version 1 lets it do.
const right = replay(guess, header, []).state.number;
const log = [
  { type: 'act', at: 1, actor: 0, action: { type: 'guess', number: right } },
  { type: 'act', at: 2, actor: 0, action: { type: 'guess', number: (right % 3) + 1 } },
  { type: 'timeout', at: 3 },
];

function savedUnder(version) {
  return saveMatch({
    game: rulesAt(revisedGuess, version),
    header,
    log,
    seats: ['Ada', 'Bo'].map((name, look) => ({ name, look, bot: null })),
    proof: { serverSeed, commitment: commitmentOf(serverSeed), contributions },
    endedAt: 0,
  });
}

const reopened = (saved) => readSavedMatch(JSON.stringify(saved));

it('a game is found at each of its versions, and at no other', () => {
  const found = [0, 1, 2, 3].map((version) => rulesAt(revisedGuess, version));
  expect(found).toEqual([null, guess, revisedGuess, null]);
});

it.each([
  [1, []],
  [2, [0]],
])('a match of version %i is saved, read, verified and shown by it', (version, winners) => {
  const saved = reopened(savedUnder(version));
  expect(saved).toMatchObject({ rules: version, result: { winners } });
  expect(verifyMatch(saved)).toEqual({ ok: true });
  const { game, state } = framesOf(saved).at(-1).match;
  expect(game.version).toBe(version);
  expect(game.outcome(state)).toEqual({ winners });
});

it('a match that claims the other version fails its check', () => {
  const verdict = verifyMatch(reopened({ ...savedUnder(1), rules: 2 }));
  expect(verdict).toMatchObject({ wrong: 'result', part: 'winners' });
});

it('a match of a newer version says so', () => {
  const newer = { ...savedUnder(2), rules: 3 };
  const message = 'newer rules: version 3 of guess, and this Standoff plays version 2';
  expect(() => reopened(newer)).toThrow(message);
  expect(() => verifyMatch(newer)).toThrow(message);
});
