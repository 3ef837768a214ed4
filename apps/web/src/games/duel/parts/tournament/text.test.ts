import { advance, allSeats, seedFrom, startMatch } from '@standoff/rules';
import { duel } from '@standoff/rules/duel';
import { expect, it } from 'vitest';
import { castOf } from '../../../../ui/cast.ts';
import { sounds } from '../../sounds.ts';
import { boutToWatch, liveBouts } from './bouts.ts';
import { duellistPrompt, headline, onlookerPrompt, progress, score, verdict } from './text.ts';

const names = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
const cast = castOf(names.map((name, look) => ({ name, look })));
const moves = { c: 'charge', g: 'guard', b: 'blast' };

/** Seats are in the bracket's order. A step is an initial a seat, `2@0` for a haunt, or `>` to end the open phase. */
function viewAfter(seats: number, script: string, settings = {}) {
  let { match } = startMatch(duel, {
    seats,
    settings: { format: 'knockout', target: 1, ...settings },
    seed: seedFrom(''),
    tempo: { pace: 'normal', narrator: 'human' },
    deals: [{ order: allSeats(seats) }],
  });
  for (const step of script.match(/>|\d@\d|[.cgb]+/g) ?? []) {
    const locks = [...step].flatMap((initial, actor) =>
      moves[initial] ? { type: 'act', actor, action: { type: 'lock', move: moves[initial] } } : [],
    );
    const haunt = { type: 'act', actor: +step[0], action: { type: 'haunt', target: +step[2] } };
    const inputs = step.includes('@') ? [haunt] : locks;
    for (const input of step === '>' ? [{ type: 'timeout' }] : inputs) {
      match = advance(match, { ...input, at: 0 }).match;
    }
  }
  return duel.publicView(match.state);
}

it.each([
  [3, '', 'Semi-final: Ben against Cy.'],
  [8, '', 'Quarter-final: 4 duels at once.'],
  [4, '> cc', 'Waiting for Cy and Di…'],
  [4, '> cccc', 'The smoke clears, and nobody is hit.'],
  [4, '> cccc > ggcb', 'Di hits Cy, who was charging. Cy is out.'],
  [4, '> cccc > bccb', 'Ada and Di go through.'],
  [3, `> ${'.gg >'.repeat(9)}`, 'Last round! Then hits decide, and after them energy.'],
  [3, `> ${'.gg >'.repeat(9)} .gc`, 'Time! Level on hits, Cy beats Ben on energy.'],
])('the headline for %i, case %#', (seats, script, text) => {
  expect(headline(viewAfter(seats, script), cast)).toBe(text);
});

it('tells each onlooker how they stand', () => {
  expect(onlookerPrompt(viewAfter(3, ''), 0, cast)).toBe(
    'You go straight through. Study your next rival.',
  );
  const view = viewAfter(4, '> cccc > bcgg >');
  expect(onlookerPrompt(view, 0, cast)).toBe('You are through. Study your next rival.');
  expect(onlookerPrompt(view, 1, cast)).toBe('Ada knocked you out. Who will win?');
});

it('shows an onlooker the duel that their next rival is in', () => {
  const view = viewAfter(6, '>');
  expect([0, 1].map((seat) => boutToWatch(view, seat).seats)).toEqual([
    [2, 3],
    [4, 5],
  ]);
});

it('tells a pair who have both locked what they are waiting for', () => {
  const view = viewAfter(4, '> cc');
  expect(duellistPrompt(view, liveBouts(view)[0], 0, cast)).toContain('the other duels');
  expect(progress(view)).toBe('Round 1/10');
});

it('ranks everyone by how far they came, and counts a wound for each who fell', () => {
  const view = viewAfter(3, '> .cc > .cb > > c.c > c.b >');
  expect(allSeats(3).map((seat) => score(view, seat).text)).toEqual([
    'Final',
    'Semi-final',
    'Champion',
  ]);
  expect(verdict(view, cast)).toBe('Cy beat Ada in the final, 1 to 0.');
  expect(allSeats(3).map((seat) => sounds.wounds(view, seat))).toEqual([1, 1, 0]);
});

const party = { format: 'league', ghosts: true };

it.each([
  [4, '', 'Heat 1 of 3: 2 duels at once.'],
  [4, '> ggcb', 'Di hits Cy, who was charging.'],
  [4, '> bccb', 'Ada and Di win their duels.'],
  [8, '> bcbcbcbc', '4 duels are settled at once.'],
  [3, '> 2@0 cc > cc > cc', 'Both charge. Cy spooks Ada, who drops one energy.'],
  [3, `> ${'gg >'.repeat(5)} .g g`, 'Time! All level, but Ben drew quicker than Ada.'],
])('the headline for a league of %i, case %#', (seats, script, text) => {
  expect(headline(viewAfter(seats, script, party), cast)).toBe(text);
});

it('tells a ghost what haunting does, and shows them the duel that they haunt', () => {
  expect(onlookerPrompt(viewAfter(5, '', party), 4, cast)).toContain('a free win');
  expect(onlookerPrompt(viewAfter(5, '>', party), 4, cast)).toContain('Tap a face');
  const view = viewAfter(5, '> 4@3', party);
  expect(onlookerPrompt(view, 4, cast)).toContain('You haunt Di.');
  expect(boutToWatch(view, 4).seats).toEqual([2, 3]);
});

it('gives a league’s finalists their stage, and the rest their wins', () => {
  const view = viewAfter(3, '> bc > > b.c > > .bc > > bc >', party);
  expect(allSeats(3).map((seat) => score(view, seat).text)).toEqual(['Champion', 'Final', '1 win']);
});
