import { expect, test } from './support/party.ts';
import { tour } from './support/tour.ts';

function next({ host }) {
  return host.attempt({ type: 'next', turn: host.table.turn });
}

/** The first player who can make such a move makes it. A deadline may get there first. */
async function attempt({ host, players }, wanted) {
  const player = players.find((one) => one.choices.some((choice) => wanted(choice, one.seat)));
  if (!player) return false;
  const action = player.choices.find((choice) => wanted(choice, player.seat));
  await player.attempt({ type: 'act', turn: host.table.turn, action });
  return true;
}

/** Makes the first of these moves that anyone can make, or else calls the sirens. */
function stepping(...moves) {
  return async (table) => {
    const { host, players } = table;
    await Promise.all(players.map((player) => player.catchUp()));
    const { view } = host.table.match;
    if (view.phase.name !== 'standoff') return next(table);
    for (const move of moves)
      if (await attempt(table, (choice, seat) => move(choice, seat, view))) return;
    await host.attempt({ type: 'call', turn: host.table.turn, action: { type: 'press' } });
  };
}

const seen = (moments) => [...moments].toSorted().join(' ');

test('every screen of Fast for 3 fits', async ({ party }) => {
  const moments = await tour(party, {
    game: 'jiangju',
    seats: 3,
    checks: { brief: true },
    moment: ({ phase }) => phase.name,
    step: stepping(({ type }, seat) => type === 'cock' && seat === 1),
  });
  expect(seen(moments)).toBe('answers bang breath curtain draw drawn ending look roles standoff');
});

test('the last gun and the flowers fit, for 4', async ({ party }) => {
  const lower = stepping(({ type }, seat) => type === 'lower' && seat > 0);
  const moments = await tour(party, {
    game: 'jiangju',
    seats: 4,
    moment: ({ phase }) => (['lastGun', 'flowers'].includes(phase.name) ? phase.name : null),
    step: (table) =>
      table.host.table.match.view.phase.name === 'lastGun'
        ? table.players[0].act({ type: 'lower', gun: 0 })
        : lower(table),
  });
  expect(seen(moments)).toBe('curtain flowers lastGun');
});

test('every screen of Story for 8 fits, with Powers and the Thunderclap', async ({ party }) => {
  const moments = await tour(party, {
    game: 'jiangju',
    seats: 8,
    settings: { mode: 'story', powers: true, thunderclap: true },
    moment({ phase, happenings }) {
      if (phase.name === 'standoff') return happenings.at(-1)?.type === 'sirens' ? 'sirens' : null;
      if (phase.name === 'score') return phase.lines.length > 3 ? 'score' : null;
      return phase.name === 'drawn' ? null : phase.name;
    },
    step: stepping(
      ({ type }, seat, { round }) => round === 1 && type === 'cock' && seat === 1,
      ({ type }, _seat, { round }) => round === 1 && type === 'power',
      ({ type, target }, seat, { round, players }) =>
        round === 1 && type === 'aim' && target === (seat + 3) % 8 && players[seat].track === 0,
    ),
  });
  expect(seen(moments)).toBe(
    'answers bang breath consent curtain dark doves draw ending flashback look roles scene score sirens',
  );
});
