import { fireVolley } from '@standoff/rules/cowboys';
import { expect, it } from 'vitest';
import { castOf } from '../../../ui/cast.ts';
import { explainCard, explainShot } from './explain.ts';

const cast = castOf(['Ada', 'Ben', 'Cy'].map((name, look) => ({ name, look })));
const cowboy = (aim, ...boons) => ({ alive: true, bullet: true, aim, boons, card: null });

/** What is said of the last of these shooters, when Cy has played a defence. */
function lastShot(defence, ...shooters) {
  const table = [shooters[0], shooters[1] ?? cowboy(0), cowboy(0, defence)];
  const { shots } = fireVolley(table, [...shooters.keys()]);
  return explainShot(shots.at(-1), defence, cast);
}

it('a shot that a defence stops names the defence', () => {
  expect(lastShot('deflector', cowboy(2))).toBe('Ada’s shot is stopped by Cy’s Deflector.');
  expect(lastShot('cloak', cowboy(2))).toBe('Ada misses Cy, who is cloaked.');
  expect(lastShot('mirror', cowboy(2))).toBe('Ada’s shot comes back off Cy’s Mirror, and hits.');
});

it('a shot that gets past a defence says how', () => {
  expect(lastShot('deflector', cowboy(2), cowboy(2))).toContain('Deflector is used up');
  expect(lastShot('mirror', cowboy(2), cowboy(2))).toContain('turns only a lone shot');
  expect(lastShot('mirror', cowboy(2, 'plasma'))).toContain('Mirror cannot stop plasma');
  expect(lastShot('deadman', cowboy(2))).toBe('Ada hits Cy, and is taken along by the Switch.');
});

it('a card that changed nothing does not claim to have', () => {
  const view = { cowboys: [cowboy(2), cowboy(0), cowboy(0)] };
  const said = (card, picked, ...changes) =>
    explainCard(view, { seat: 0, card, picked, changes }, cast);
  expect(said('misfire', 1, { type: 'bulletDestroyed', seat: 1 })).toContain('destroys Ben’s');
  expect(said('misfire', 1)).toContain('Ben’s gun already empty');
  expect(said('pickpocket', null, { type: 'bulletDestroyed', seat: 2 })).toContain('Cy’s pocket');
  expect(said('pickpocket', null, { type: 'bulletRestored', seat: 0 })).toContain('robs nobody');
  expect(said('hack', null)).toContain('no card still face down');
});
