import { games, presetSettings } from '../packages/rules/src/index.ts';
import { button, expect, test } from './support/party.ts';
import { tableSizes, tour } from './support/tour.ts';

/**
 * The phone loses each duel in its first round, and haunts. The first heat and the final go on
 * until a ghost has struck; in all else the higher seat wins at once.
 */
function moveOf(seat, { stage, round, ties }) {
  const tie = ties.find((each) => each.stage === stage && each.seats.includes(seat));
  const isSlow = (stage === 0 || tie === ties.at(-1)) && !tie.seats.includes(0);
  const isWinner = seat === Math.max(...tie.seats);
  return isWinner &&
    (!isSlow || round > 4) &&
    tie.duel.duellists[tie.seats.indexOf(seat)].energy > 0
    ? 'blast'
    : 'charge';
}

async function step({ phone, host, players }) {
  const { view } = host.table.match;
  if (view.phase !== 'choose') return host.attempt({ type: 'next', turn: host.table.turn });
  await Promise.all(players.map((player) => player.catchUp()));
  for (const player of players) {
    const [choice] = player.choices;
    if (choice?.type !== 'haunt' || view.haunts[player.seat] !== null) continue;
    if (player.seat > 0) {
      await player.act(player.seat % 4 === 0 ? player.choices.at(-1) : choice);
      continue;
    }
    const face = button(phone, /^Haunt/).first();
    await face.click();
    await expect(face).toHaveAttribute('aria-pressed', 'true');
    await player.catchUp();
  }
  for (const player of players.filter(({ choices }) => choices[0]?.type === 'lock'))
    await player.act({ type: 'lock', move: moveOf(player.seat, view) });
}

function momentOf({ stage, phase, round, ties, league }) {
  const isFinal = stage === ties.at(-1).stage;
  if (phase === 'pairing') return stage === league.heats - 1 ? 'standings' : null;
  if (stage === 0) return phase === 'choose' && round === 3 ? 'haunting' : null;
  const isSpooked = isFinal && ties.at(-1).duel.plays?.some(({ spooked }) => spooked);
  return isSpooked && phase === 'reveal' ? 'spooked' : null;
}

test('a league of 16 fits, and a phone whose duel is over haunts another', async ({ party }) => {
  const seen = await tour(party, {
    game: 'duel',
    name: 'league-16',
    seats: 16,
    checks: tableSizes.most.checks,
    settings: { ...presetSettings(games.duel, 'party', 16), target: 1 },
    moment: momentOf,
    step,
  });
  expect([...seen]).toEqual(['haunting', 'standings', 'spooked', 'curtain']);
});
