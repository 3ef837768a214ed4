import {
  commitmentOf,
  gameIds,
  games,
  mixSeed,
  saveMatch,
  seedFrom,
  tiebreakTopics,
} from '@standoff/rules';
import { bots } from '@standoff/rules/bots';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { BotMatch } from '../../../packages/rules/src/testing/bot-match.ts';
import { loadScreens } from '../src/games/load.ts';
import { Show } from '../src/games/Show.tsx';
import { gameRules } from '../src/games/text.ts';
import narrator from '../src/games/tiebreak/locales/en/narrator.ts';
import { standingsOf } from '../src/screens/match/ending.ts';
import { openFile, quipAt } from '../src/screens/replay/open.ts';
import { observationOf, viewOf } from '../src/screens/replay/reading.ts';

vi.mock('react', async (original) => ({
  ...(await original()),
  useSyncExternalStore: (_subscribe, read) => read(),
}));
vi.mock('../src/ui/useSize.ts', () => ({
  useSize: () => [{ current: null }, { width: 1280, height: 500 }],
}));

/** Three robbers split a haul evenly. The hider wears the duck, says so of `claimed`, and all miss. */
async function replayOf(claimed) {
  const serverSeed = seedFrom('tiebreak');
  const contributions = [null, null, null];
  const proof = { serverSeed, commitment: commitmentOf(serverSeed), contributions };
  const settings = { rounds: 1, suddenDeath: true };
  const table = new BotMatch(bots.heist, [null, null, null], {
    settings,
    seed: mixSeed(serverSeed, contributions),
  });
  table.runWhile(() => table.match.state.tiebreak?.phase.name !== 'hide');
  const { hider } = table.match.state.tiebreak;
  const seekers = [0, 1, 2].filter((seat) => seat !== hider);
  table.act(hider, { type: 'tiebreak', target: hider });
  const mine = claimed === 'mine';
  table.say(hider, mine ? { line: 'prizeUnderMine' } : { line: 'prizeUnderTo', to: seekers[0] });
  for (const seat of seekers) table.act(seat, { type: 'tiebreak', target: seekers[0] });
  table.runWhile(() => true);
  const seats = ['Ann', 'Bob', 'Cy'].map((name, look) => ({ name, look, bot: null }));
  const { log, match } = table;
  const saved = saveMatch({
    game: games.heist,
    header: match.header,
    log,
    seats,
    proof,
    endedAt: 1,
  });
  const replay = await openFile(new Blob([JSON.stringify(saved)]));
  const momentIn = (phase) =>
    replay.moments.find(({ frame }) => viewOf(frame).tiebreak?.phase.name === phase);
  return { ...replay, replay, hider, seekers, momentIn };
}

test('a replay verifies, and marks the hider’s lie and the seekers’ falls', async () => {
  const { saved, marks, hider, seekers, notes, cast, momentIn } = await replayOf('theirs');
  expect(saved.result.winners).toEqual([hider]);
  expect(marks.map(({ kind, seat }) => [kind, seat])).toEqual([
    ['bluff', hider],
    ...seekers.map((seat) => ['fall', seat]),
  ]);
  const secrets = [hider, ...seekers].map((seat) =>
    notes.secrets(observationOf(momentIn('aim').frame, seat), cast),
  );
  expect(secrets).toEqual([[`Hid the duck under ${cast.name(hider)}’s hat`], [], []]);
});

test('the truth is no lie, and the narrator remarks on it', async () => {
  const { marks, replay, momentIn } = await replayOf('mine');
  expect(marks.filter(({ kind }) => kind === 'bluff')).toEqual([]);
  expect(quipAt(momentIn('bang'), replay)).toContain('told them exactly where it was');
});

test('the curtain call says why, puts the winner first, and shows the duck again', async () => {
  const { screens, cast, hider, highlight, momentIn } = await replayOf('mine');
  const view = viewOf(momentIn('over').frame);
  const winners = [hider];
  expect(screens.verdict(view, cast, winners)).toContain(`nobody found ${cast.name(hider)}’s duck`);
  const standings = standingsOf({ screens, view, cast, winners });
  expect(standings.map(({ text }) => text)).toEqual(['The duck', '$4,000', '$4,000']);
  expect(screens.sceneOf(highlight).closeUp.target.seats).toEqual(winners);
});

test('the stage shows the duck’s hat only to a replay that lays secrets face up', async () => {
  const { screens, notes, cast, momentIn } = await replayOf('mine');
  const { frame } = momentIn('aim');
  const draw = (view) => renderToStaticMarkup(<Show screens={screens} view={view} cast={cast} />);
  const secrets = [0, 1, 2].map((seat) => observationOf(frame, seat).mine);
  expect(draw(viewOf(frame))).not.toContain('tiebreak-duck');
  expect(draw(notes.faceUp(viewOf(frame), secrets))).toContain('tiebreak-duck');
});

test('its rule loads with a game, and its narrator has the lines that the rules count on', async () => {
  await loadScreens(gameIds[0]);
  expect(gameRules('tiebreak')).toMatchObject([{ title: 'Tiebreak (ours)' }]);
  const counts = Object.entries(narrator).map(([topic, lines]) => [topic, lines.length]);
  expect(Object.fromEntries(counts)).toEqual(tiebreakTopics);
});
