import { judge } from '@standoff/rules/diplomats';
import { expect, it } from 'vitest';
import { castOf } from '../../ui/cast.ts';
import { explainReason } from './parts/reasons.ts';
import { explainKill } from './text.ts';

const cast = castOf(['Ada', 'Ben', 'Cy', 'Di'].map((name, look) => ({ name, look })));

function viewOf(nations, kills) {
  const alive = (seat) => kills.every(({ at }) => at !== seat);
  return { kills, diplomats: nations.map((nation, seat) => ({ nation, alive: alive(seat) })) };
}

function reasons(nations, kills = []) {
  const view = viewOf(nations, kills);
  return judge({ nations, kills }).map(({ reason }) => explainReason(view, reason, cast));
}

it('a loss names the living who stood in the way', () => {
  expect(reasons(['germany', 'russia', 'france', 'america'], [{ by: 0, at: 3 }])).toEqual([
    'Needed all others dead, but Ben and Cy survived.',
    ...Array(3).fill('Needed Germany dead, but Ada survived.'),
  ]);
});

it('a win without a shot says which nations nobody drew', () => {
  expect(reasons(['russia', 'russia', 'france', 'france'])[0]).toBe(
    'No German or American is left alive. Germany and America never came to the table.',
  );
});

it('America is credited with no order when a nation was missing', () => {
  expect(reasons(['america', 'america', 'russia', 'france'], [{ by: 0, at: 2 }])[0]).toBe(
    'No German or Russian is left alive. Germany never came to the table.',
  );
});

it('a French loser is told who died first', () => {
  expect(reasons(['france', 'france', 'russia', 'germany'], [{ by: 2, at: 1 }])[0]).toBe(
    'Ben, also of France, died first and took the glory.',
  );
});

it('shooting an ally is called out, unless the ally is Russian', () => {
  const kill = { by: 0, at: 1 };
  const among = (nation) => explainKill(viewOf(Array(4).fill(nation), [kill]), kill, cast);
  expect(among('germany')).toBe('Ada shoots Ben, an ally, and cannot win.');
  expect(among('russia')).toBe('Ada shoots Ben of Russia.');
});
