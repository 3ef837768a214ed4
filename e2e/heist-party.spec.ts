import { games, presetSettings } from '../packages/rules/src/index.ts';
import { button, expect, seatOf, test } from './support/party.ts';
import { longNames, tour } from './support/tour.ts';

/** By round, whom each seat picks: the first six are shot, and then haunt all but the last. */
const picks = {
  1: { 7: 0, 8: 1, 9: 2, 10: 3, 11: 4, 12: 5 },
  2: { 0: 6, 1: 7, 2: 8, 3: 9, 4: 10, 5: 10, 12: 11 },
};

function nextPick({ round, robbers }) {
  return Object.entries(picks[round])
    .map(([seat, target]) => ({ seat: Number(seat), target }))
    .find(({ seat }) => (robbers[seat].aim ?? robbers[seat].haunting) === null);
}

async function step({ tv, phone, host, players }) {
  const { turn, match } = host.table;
  if (match.view.phase.name !== 'talk') return host.attempt({ type: 'next', turn });
  const pick = nextPick(match.view);
  if (!pick) return host.sendNow({ type: 'call', action: { type: 'bang' } });
  const { seat, target } = pick;
  if (seat === 0) {
    await button(phone, `Haunt ${longNames[target]}`).click();
    return expect(seatOf(tv, longNames[target])).toContainText(`Haunted by ${longNames[0]}`);
  }
  await players[seat].catchUp();
  const type = match.view.robbers[seat].standing === 'in' ? 'aim' : 'haunt';
  return players[seat].act({ type, target });
}

test('at a party heist for 13 the wounded haunt and pick pockets, and it fits', async ({
  party,
}) => {
  let notes = [];
  const seen = await tour(party, {
    game: 'heist',
    seats: 13,
    name: 'heist-party',
    settings: { ...presetSettings(games.heist, 'party', 13), rounds: 2 },
    moment(view) {
      notes = view.robbers.map((robber) => robber.notes);
      const { round, phase } = view;
      if (round === 1) return null;
      if (phase.name === 'talk') return nextPick(view) ? null : 'haunting';
      return phase.name === 'payout' ? 'payout' : null;
    },
    step,
  });
  expect([...seen]).toEqual(['haunting', 'payout', 'curtain']);
  expect(notes.slice(0, 6)).toEqual([1, 1, 1, 1, 1, 1]);
});
