import { advance, allSeats, games, seedFrom, startMatch } from '@standoff/rules';
import { bots, nextEntry, observe, startBotDriver } from '@standoff/rules/bots';
import { describe, expect, it } from 'vitest';
import { manifests } from './index.ts';

const LONGEST_LOG = 5_000;
const tables = {
  duel: { seats: 2, settings: {} },
  heist: { seats: 5, settings: {} },
  cowboys: { seats: 5, settings: {} },
  diplomats: { seats: 4, settings: {} },
  jiangju: { seats: 6, settings: { powers: true } },
};

/** Every public view and every notice of a match between bots. */
function watch(id, seed) {
  const game = games[id];
  const tempo = { pace: 'normal', narrator: 'automatic' };
  let step = startMatch(game, { ...tables[id], tempo, seed: seedFrom(seed) });
  let driver = startBotDriver(bots[id], Array(tables[id].seats).fill('random'), step);
  const steps = [step];
  while (!game.outcome(step.match.state) && steps.length < LONGEST_LOG) {
    const entry = nextEntry(driver, step.match);
    step = advance(step.match, entry);
    driver = observe(driver, entry, step);
    steps.push(step);
  }
  return {
    views: steps.map(({ match }) => game.publicView(match.state)),
    notices: steps.flatMap(({ events }) => events),
  };
}

async function listenTo(id) {
  const matches = ['one', 'two', 'three'].map((seed) => watch(id, seed));
  return {
    sounds: (await manifests[id].load()).screens.sounds,
    views: matches.flatMap(({ views }) => views),
    notices: matches.flatMap(({ notices }) => notices),
  };
}

describe.each(Object.keys(tables))('%s', (id) => {
  it('has a tension that rises, stays in range, and gives way to a held breath', async () => {
    const { sounds, views } = await listenTo(id);
    const tensions = views.map((view) => sounds.tension(view));
    const heard = tensions.filter((tension) => tension !== null);
    expect(tensions).toContain(null);
    expect(heard.filter((tension) => !(tension >= 0 && tension <= 1))).toEqual([]);
    expect(Math.max(...heard) - Math.min(...heard)).toBeGreaterThan(0.3);
  });

  it('makes only sounds that can be played, and that soon end', async () => {
    const { sounds, views, notices } = await listenTo(id);
    const layers = [
      ...views.flatMap((view) => sounds.ofTurn(view)),
      ...notices.flatMap(({ event }) => sounds.ofEvent(event)),
    ];
    const isPlayable = ({ gain, hz = [], filter, at = 0, attack = 0, hold = 0, decay }) =>
      [gain, decay, ...hz, ...(filter?.hz ?? [])].every((value) => value > 0 && value < 20_000) &&
      at + attack + hold + decay < 5;
    expect(layers).not.toEqual([]);
    expect(layers.filter((layer) => !isPlayable(layer))).toEqual([]);
  });

  it('starts everyone unhurt, and counts the wounds that follow', async () => {
    const { sounds, views } = await listenTo(id);
    const hurt = (view) => allSeats(tables[id].seats).some((seat) => sounds.wounds(view, seat) > 0);
    expect(hurt(views[0])).toBe(false);
    expect(views.some(hurt)).toBe(true);
  });
});

it('an event that is told to one seat alone makes no sound', async () => {
  const heard = (await Promise.all(Object.keys(tables).map(listenTo))).flatMap(
    ({ sounds, notices }) =>
      notices.filter(({ to }) => to !== 'all').map(({ event }) => sounds.ofEvent(event)),
  );
  expect(heard).not.toEqual([]);
  expect(heard.flat()).toEqual([]);
});
