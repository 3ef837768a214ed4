// @module-tag long
import {
  eventsFor,
  games,
  NO_STORY,
  randomStream,
  replayFrames,
  seedFrom,
  storyAfterStep,
} from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import { BotMatch } from '../../../packages/rules/src/testing/bot-match.ts';
import { loadScreens } from '../src/games/load.ts';
import { quipOf } from '../src/games/quip.ts';
import { Show } from '../src/games/Show.tsx';
import { castOf } from '../src/ui/cast.ts';
import { CurrentBeat } from '../src/ui/director/useShot.ts';
import { MatchTime } from '../src/ui/match-time.ts';

// The stage is drawn here as in a browser, at a television's size.
vi.mock('react', async (original) => ({
  ...(await original()),
  useSyncExternalStore: (_subscribe, read) => read(),
}));
vi.mock('../src/ui/useSize.ts', () => ({
  useSize: () => [{ current: null }, { width: 1280, height: 500 }],
}));

// Each game already tells the conformance suite how to deal its secrets afresh.
const redeals = vi.hoisted(() => ({}));
vi.mock('../../../packages/rules/src/testing/conformance.ts', () => ({
  conformance: ({ game, redeal }) => (redeals[game.id.split(' ')[0]] = redeal),
}));
import.meta.glob('../../../packages/rules/src/games/*/conformance.test.ts', { eager: true });

const tables = {
  duel: [
    [2, {}],
    [5, { format: 'knockout', target: 1 }],
    [3, { format: 'league', target: 1, ghosts: true }],
  ],
  heist: [
    [3, { rounds: 3 }],
    [6, { rounds: 3, showdown: true }],
    [6, { rounds: 2, ghosts: true, growingHaul: true, quickCalls: true }],
  ],
  cowboys: [
    [3, { lives: 2, ghosts: true }],
    [8, {}],
  ],
  diplomats: [
    [4, {}],
    [4, { deck: 'one-each', ghosts: true }],
  ],
  jiangju: [
    [3, {}],
    [6, { powers: true, thunderclap: true, ghosts: true }],
  ],
};

/** A match of bots, and the means to draw it. */
async function stage(id, [seats, settings], seed = 0) {
  const { screens } = await loadScreens(id);
  const lineup = Array.from({ length: seats }, (_, seat) => bots[id].levels[seat % 3]);
  const played = new BotMatch(bots[id], lineup, { settings, seed: seedFrom(`${seed}`) });
  played.runTo('over');
  const { frames } = replayFrames(games[id], played.match.header, played.log);
  const cast = castOf(lineup.map((_, look) => ({ name: `Player ${look}`, look })));

  /** The markup of each shot of a state's scene. */
  function film({ game, state }) {
    const view = game.publicView(state);
    const { shots, startsAt = state.since } = screens.sceneOf(view);
    return shots.map((_, index) => {
      const now = shots.slice(0, index).reduce((time, { ms }) => time + ms, startsAt);
      return renderToStaticMarkup(
        <MatchTime value={() => now}>
          <CurrentBeat value={{ since: state.since, endsAt: null }}>
            <screens.Backdrop view={view} />
            <Show screens={screens} view={view} cast={cast} />
          </CurrentBeat>
        </MatchTime>,
      );
    });
  }
  return { screens, frames, cast, film };
}

/** What is left of some shots with every word covered. */
const withoutWords = (shots) =>
  shots
    .join()
    .replace(/>[^<]+</g, '><')
    .replace(/ (aria-label|title)="[^"]*"/g, '');

describe.each(Object.keys(tables))('the stage of %s', (id) => {
  const game = games[id];

  test.each(tables[id])('is the same whatever the secrets are, for %i', async (...table) => {
    const { frames, cast, film } = await stage(id, table);
    const random = randomStream(seedFrom(id));
    const watch = (before, frame) => {
      const story = storyAfterStep(before.story, frame);
      const quip = quipOf(story.remark, { game, cast, earlier: 0 });
      return { story, quip, shots: film(frame.match) };
    };

    let real = { story: NO_STORY };
    let other = real;
    const seen = { otherSecrets: 0, quips: new Set(), moods: new Set() };
    for (const frame of frames) {
      const state = redeals[id](frame.match.state, null, random);
      real = watch(real, frame);
      other = watch(other, { ...frame, match: { ...frame.match, state } });
      expect(other).toEqual(real);

      seen.otherSecrets += JSON.stringify(state) !== JSON.stringify(frame.match.state);
      seen.quips.add(real.quip);
      for (const [, mood] of real.shots.join().matchAll(/data-expression="(\w+)"/g))
        seen.moods.add(mood);
    }
    expect(seen.otherSecrets).toBeGreaterThan(0);
    expect(seen.quips.size).toBeGreaterThan(2);
    expect(seen.moods.size).toBeGreaterThan(2);
  });

  test('shows each event in pictures, not only in words', async () => {
    const unseen = new Set();
    for (const table of tables[id]) {
      const { frames, film } = await stage(id, table);
      const pictures = frames.map(({ match }) => withoutWords(film(match)));
      for (const [index, { events }] of frames.entries()) {
        if (pictures[index] !== pictures[index - 1]) continue;
        for (const { type } of eventsFor(events, null)) unseen.add(type);
      }
    }
    expect([...unseen]).toEqual([]);
  });

  test('has a close-up of the best moment of any match in which someone fell', async () => {
    let matches = 0;
    for (let seed = 0; seed < 8; seed++) {
      const { frames, screens } = await stage(id, tables[id][seed % 2], seed);
      const { best } = frames.reduce(storyAfterStep, NO_STORY);
      if (!best) continue;
      matches++;
      expect(screens.sceneOf(best.view).closeUp, `seed ${seed}`).toBeDefined();
    }
    expect(matches).toBeGreaterThan(3);
  });
});
