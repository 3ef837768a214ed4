import { countdownOf, explainScript, gameIds, presets } from '@standoff/rules';
import { describe, expect, it } from 'vitest';
import { scriptOf } from './script.ts';
import { readSetup } from './setup.ts';
import { current, played, playOut, seek, startTimeline } from './timeline.ts';

/** Seat 0 never taps, so deadlines fall as well as bots move. */
function playedOut(query: string) {
  const setup = readSetup(`${query}&players=person,random,easy,random`);
  return { setup, timeline: playOut(startTimeline(setup), 'automatic') };
}

describe.each(gameIds)('a saved script of %s', (game) => {
  it.each(presets)('has the match’s deals and result, with the %s preset', (preset) => {
    const { setup, timeline } = playedOut(`game=${game}&preset=${preset}&seats=5`);
    const { match } = current(timeline);
    const { text, faults } = scriptOf(setup, played(timeline));
    const script = explainScript(JSON.parse(text));

    expect(faults).toEqual([]);
    expect(script.match.drawn).toEqual(match.drawn);
    expect(script.result).toEqual({
      over: true,
      winners: match.game.outcome(match.state)?.winners,
      scores: match.game.scores(match.state),
      refused: [],
    });
  });

  it('can stop in the middle of a match, in a beat or out of one', () => {
    const { setup, timeline } = playedOut(`game=${game}&seats=4`);
    for (const inBeat of [true, false]) {
      const index = timeline.positions.findIndex(
        ({ match }, line) => line > 8 && (countdownOf(match)?.kind === 'beat') === inBeat,
      );
      const { text, faults } = scriptOf(setup, played(seek(timeline, index)));
      expect(faults).toEqual([]);
      expect(JSON.parse(text).steps.length).toBeGreaterThan(0);
    }
  });
});

it('keeps a move that was made during a beat', () => {
  const { setup, timeline } = playedOut('game=duel&seats=5');
  const index = timeline.positions.findIndex(
    ({ entry, match }) => entry?.action?.type === 'haunt' && countdownOf(match)?.kind === 'beat',
  );
  const haunted = seek(timeline, index);
  const { match } = explainScript(JSON.parse(scriptOf(setup, played(haunted)).text));
  const { actor, action } = current(haunted).entry;
  expect(match.state.haunts[actor]).toBe(action.target);
});

it('says how a script differs from its match', () => {
  const { setup, timeline } = playedOut('game=cowboys&seats=4');
  const { faults } = scriptOf({ ...setup, seed: 'another' }, played(timeline));
  expect(faults[0]).toMatch(/^step \d+ \(\w+\): \w+$/);
});
