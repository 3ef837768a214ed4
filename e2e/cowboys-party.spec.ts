import { games, presetSettings } from '../packages/rules/src/index.ts';
import { button, expect, seatOf, test } from './support/party.ts';
import { longNames, tour } from './support/tour.ts';

const NO_PICK = ['deflector', 'mirror', 'deadman', 'plasma', 'quickdraw'];

function momentOf({ phase, cowboys }) {
  if (phase.name === 'volley') return phase.wounded.length > 0 ? 'wounded' : null;
  if (phase.name === 'aim') return cowboys[0].haunts === null ? null : 'haunting';
  return phase.name === 'spook' ? 'spook' : null;
}

/** Everyone turns on the first cowboy still standing, which soon makes a ghost of the phone. */
function moveOf({ choices }, { hasAimed, haunts }) {
  const [first] = choices;
  if (first?.type === 'aim') return hasAimed ? choices.find(({ type }) => type === 'count') : first;
  if (first?.type === 'haunt') return haunts === null ? first : undefined;
  return choices.find(({ card }) => NO_PICK.includes(card)) ?? choices.at(-1);
}

test('at a party of eight, a cowboy loses two lives and then haunts from the phone', async ({
  party,
}) => {
  let hasHaunted = false;

  async function step({ tv, phone, host, players }) {
    const { turn, match } = host.table;
    const { phase, cowboys } = match.view;
    if (phase.name === 'aim' && !cowboys[0].alive && !hasHaunted) {
      const name = longNames[cowboys.findIndex(({ alive }) => alive)];
      await expect(phone.getByText(/most ghosts on them at the draw/)).toBeVisible();
      await button(phone, `Haunt ${name}`).click();
      await expect(seatOf(tv, longNames[0])).toContainText(`Haunting ${name}`);
      await expect(seatOf(tv, longNames[0]).locator('[data-pose="ghost"]')).toBeVisible();
      hasHaunted = true;
      return;
    }
    await Promise.all(players.map((player) => player.catchUp()));
    const moves = players.flatMap((player, seat) => {
      const action = phase.name === 'badge' ? undefined : moveOf(player, cowboys[seat]);
      return action ? [player.attempt({ type: 'act', turn, action })] : [];
    });
    await Promise.all(moves.length > 0 ? moves : [host.attempt({ type: 'next', turn })]);
  }

  const seen = await tour(party, {
    game: 'cowboys',
    name: 'cowboys-party',
    seats: 8,
    settings: presetSettings(games.cowboys, 'party', 8),
    moment: momentOf,
    step,
  });
  expect([...seen]).toEqual(['wounded', 'haunting', 'spook', 'curtain']);
});
