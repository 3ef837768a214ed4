import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openFile } from './open.ts';
import { observationOf, wordsOf } from './reading.ts';

function fixture(name) {
  const folder = new URL('../../../../../packages/rules/src/saved/fixtures/', import.meta.url);
  const saved = JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8'));
  return { ...saved, log: saved.log.filter(({ type }) => type !== 'say') };
}

const open = (saved) => openFile(new Blob([JSON.stringify(saved)]));

/** The match, with these remarks made just before the first move that `isMove` picks. */
function withTalk(saved, remarks, isMove = () => true) {
  const index = saved.log.findIndex((entry) => entry.type === 'act' && isMove(entry));
  const { at } = saved.log[index];
  const talk = remarks.map(([seat, words]) => ({ type: 'say', at, seat, words }));
  return { ...saved, log: saved.log.toSpliced(index, 0, { type: 'expire', at }, ...talk) };
}

/** Every seat says the same line. Gives who is marked as lying, and what each knew just then. */
async function allSay(name, words, isMove) {
  const saved = fixture(name);
  const seats = [...saved.seats.keys()];
  const remarks = seats.map((seat) => [seat, words]);
  const { marks, moments } = await open(withTalk(saved, remarks, isMove));
  const { frame } = moments.find(({ remark }) => remark);
  const liars = marks.filter(({ text }) => text().startsWith('Lies')).map(({ seat }) => seat);
  const sights = seats.map((seat) => observationOf(frame, seat));
  return { saved, liars, those: (fits) => seats.filter((seat) => fits(sights[seat], seat)) };
}

test('a file that was saved again as UTF-16 still opens', async () => {
  const bytes = Buffer.from(`\ufeff${JSON.stringify(fixture('heist'))}`, 'utf16le');
  expect((await openFile(new Blob([bytes]))).saved).toEqual((await open(fixture('heist'))).saved);
});

describe('a lie is marked, and the truth is not', () => {
  test.each([
    ['heist', 'holdAce', ({ mine }) => mine.card !== 1],
    ['heist', 'holdSlow', ({ mine }) => mine.card <= 2],
    ['cowboys', 'holdMirror', ({ mine }) => !mine.hand.includes('mirror')],
    ['diplomats', 'amFrench', ({ mine }) => mine.nation !== 'france'],
    ['diplomats', 'amRussian', ({ mine }) => mine.nation !== 'russia'],
    ['jiangju', 'amOfficial', ({ mine }) => mine.team !== 'official'],
    ['jiangju', 'notMole', ({ mine }) => mine.role === 'mole'],
  ])('%s: %s', async (name, line, isFalse) => {
    const { liars, those } = await allSay(name, { line });
    expect(liars).toEqual(those(isFalse));
    expect(liars).not.toEqual([]);
  });

  test.each(['duel', 'knockout'])('%s: a promise is held to the next move', async (name) => {
    const isBlast = ({ action }) => action.move === 'blast';
    const saved = fixture(name);
    const { actor } = saved.log.find((entry) => entry.type === 'act' && isBlast(entry));
    expect((await allSay(name, { line: 'willBlast' }, isBlast)).liars).not.toContain(actor);
    expect((await allSay(name, { line: 'willGuard' }, isBlast)).liars).toContain(actor);
  });

  test.each([
    ['heist', 'bang', (view) => view.robbers],
    ['cowboys', 'draw', (view) => view.cowboys],
  ])('%s: a truce is held to the aim at the %s', async (name, phase, playersIn) => {
    const { moments, saved } = await open(fixture(name));
    const { view, at } = moments
      .map(({ frame }) => ({ at: frame.at, view: observationOf(frame, 0).view }))
      .find(
        ({ view }) => view.phase.name === phase && playersIn(view).some(({ aim }) => aim !== null),
      );
    const to = playersIn(view).find(({ aim }) => aim !== null).aim;
    const last = saved.log.findLast((entry) => entry.type === 'act' && entry.at < at);
    const isLastMove = (entry) => entry.at === last.at;
    const { liars, those } = await allSay(name, { line: 'truceTo', to }, isLastMove);
    expect(liars).toEqual(those((_sight, seat) => playersIn(view)[seat].aim === to));
  });

  test('a line that claims nothing is no lie', async () => {
    expect((await allSay('heist', { line: 'gangUpTo', to: 0 })).liars).toEqual([]);
  });

  test('a lie that is told again is one mark, which lasts to the end of its round', async () => {
    const again = ['amFrench', 'amFrench', 'amGerman', 'amGerman'].map((line) => [0, { line }]);
    const { marks, moments } = await open(withTalk(fixture('diplomats'), again));
    const lies = marks.filter(({ text }) => text().startsWith('Lies'));
    expect(new Set(lies.map(({ text }) => text())).size).toBe(lies.length);
    const roundAt = (index) => moments[index].frame.match.state.round;
    expect([roundAt(lies[0].to), roundAt(lies[0].to + 1)]).toEqual([1, 2]);
  });
});

test('every hit of a duel is marked as a fall', async () => {
  const { marks, saved } = await open(fixture('duel'));
  const falls = [1, 0].map((seat) => marks.filter((mark) => mark.seat === seat).length);
  expect(falls).toEqual(saved.result.scores);
});

test('a gun that is aimed with the slowest card is marked for as long as it is', async () => {
  const { marks, moments } = await open(fixture('heist'));
  const feints = marks.filter(({ text }) => text().startsWith('Threatens'));
  expect(feints).not.toEqual([]);
  for (const { seat, from, to } of feints) {
    const isFeint = (index) => {
      const { phase, robbers } = moments[index].frame.match.state;
      return phase.name === 'talk' && robbers[seat].aim !== null && robbers[seat].card === 4;
    };
    expect([from - 1, from, to, to + 1].map(isFeint)).toEqual([false, true, true, false]);
  }
});

test('a bubble shows the latest remark of its seat, and then goes', async () => {
  const talk = [
    [0, { text: 'One' }],
    [1, { line: 'dareYou' }],
    [0, { text: 'Two' }],
    [1, { line: 'constructor' }],
  ];
  const replay = await open(withTalk(fixture('duel'), talk));
  const shown = replay.moments.map(({ bubbles }) => bubbles.map((one) => wordsOf(one, replay)));
  expect(shown.slice(0, 5)).toEqual([
    [],
    ['One'],
    ['One', 'Go on, I dare you.'],
    ['Go on, I dare you.', 'Two'],
    ['Go on, I dare you.', 'Two'],
  ]);
  expect(shown.at(-1)).toEqual([]);
});

test('the clock runs forwards, however a file dates its talk', async () => {
  const saved = fixture('duel');
  const say = (at) => ({ type: 'say', at, seat: 0, words: { text: 'Hm' } });
  const { moments } = await open({ ...saved, log: saved.log.toSpliced(5, 0, say(9e9), say(0)) });
  const times = moments.map(({ at }) => at);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(times.at(-1)).toBe(saved.log.at(-1).at);
});

describe('a file that cannot be watched says why', () => {
  const saved = fixture('heist');
  const text = JSON.stringify(saved);
  const otherHash = '0'.repeat(64);

  test.each([
    ['is empty', ''],
    ['cut short', text.slice(0, -40)],
    ['too large: a saved match is at most 16 MiB', new Uint8Array(2 ** 24 + 1)],
    ['an image', new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
    ['an archive', 'PK\u0003\u0004'],
    ['some other kind of file', 'Dear Ada'],
    ['JSON of some other kind', '{}'],
  ])('%s', async (cause, bytes) => {
    expect((await openFile(new Blob([bytes]))).detail).toContain(cause);
  });

  test.each([
    ['A newer Standoff', { format: 2 }],
    ['newer rules', { rules: 99 }],
    ['a game that this Standoff does not have', { game: 'chess' }],
    ['damaged at “seats”', { seats: [] }],
    ['does not match its commitment', { proof: { ...saved.proof, serverSeed: otherHash } }],
    ['not the mix', { header: { ...saved.header, seed: otherHash } }],
    ['deal 2 is not what the seed deals', { deals: saved.deals.with(1, []) }],
    ['entry 1 of the log', { log: [{ type: 'act', at: 0, actor: 9, action: {} }] }],
    ['stops before the match is over', { log: saved.log.slice(0, -1) }],
    ['Wrong result', { result: { ...saved.result, winners: [0] } }],
  ])('%s', async (cause, change) => {
    expect((await open({ ...saved, ...change })).detail).toContain(cause);
  });
});
