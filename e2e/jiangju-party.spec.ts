import { games, presetSettings } from '../packages/rules/src/index.ts';
import { button, expect, seatOf, test } from './support/party.ts';
import { longNames, tour } from './support/tour.ts';

/** The first four are shot. The last of them never haunts, so the table has to go on without. */
const DEAD = 4;

function nextGhost({ round, players }) {
  return round === 1
    ? players.slice(0, DEAD - 1).findIndex(({ haunting }) => haunting === null)
    : -1;
}

async function step({ tv, phone, host, players }) {
  const { turn, match } = host.table;
  const { name } = match.view.phase;
  if (name === 'standoff') return host.attempt({ type: 'call', turn, action: { type: 'press' } });
  if (name === 'draw') {
    for (const player of players)
      await player.attempt({
        type: 'act',
        turn,
        action: { type: 'aim', target: (player.seat + 1) % DEAD },
      });
  }
  const ghost = name === 'haunting' ? nextGhost(match.view) : -1;
  if (ghost < 0) return host.attempt({ type: 'next', turn });
  const target = DEAD + ghost;
  if (ghost > 0)
    return players[ghost].attempt({ type: 'act', turn, action: { type: 'haunt', target } });
  await button(phone, `Haunt ${longNames[target]}`).click();
  return expect(seatOf(tv, longNames[target])).toContainText('Haunted');
}

test('at a party Jiāngjú for 8 the dead haunt the living, and it fits', async ({ party }) => {
  let haunted = [];
  const seen = await tour(party, {
    game: 'jiangju',
    seats: 8,
    name: 'jiangju-party',
    settings: presetSettings(games.jiangju, 'party', 8),
    moment(view) {
      const { round, phase } = view;
      if (round > 1) return null;
      if (phase.name === 'haunting') return nextGhost(view) < 0 ? 'haunting' : null;
      if (phase.name !== 'doves') return null;
      haunted = phase.lines.filter(({ reason }) => reason === 'haunted').map(({ seat }) => seat);
      return 'ledger';
    },
    step,
  });
  expect([...seen]).toEqual(['haunting', 'ledger', 'curtain']);
  expect(haunted).toEqual([4, 5, 6]);
});
