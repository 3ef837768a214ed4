import { expect, test } from './support/party.ts';
import { tableSizes, tour } from './support/tour.ts';

/** The phone wins its first duel a round before the rest are settled, and loses its second. */
function moveOf(seat, { stage, round, ties }) {
  const { seats } = ties.find((tie) => tie.stage === stage && tie.seats.includes(seat));
  const winner = stage === 0 ? Math.min(...seats) : Math.max(...seats);
  return seat === winner && round === (seat === 0 ? 2 : 3) ? 'blast' : 'charge';
}

async function step({ host, players }) {
  const { view } = host.table.match;
  if (view.phase !== 'choose') return host.attempt({ type: 'next', turn: host.table.turn });
  await Promise.all(players.map((player) => player.catchUp()));
  for (const player of players.filter(({ choices }) => choices.length > 0))
    await player.act({ type: 'lock', move: moveOf(player.seat, view) });
}

/** The first stage is the fullest, and by the final the phone is only watching. */
function momentOf({ stage, phase, ties }) {
  const name = stage === 0 ? 'first' : stage === ties.at(-1).stage ? 'final' : null;
  const isSettled = ties.every((tie) => tie.stage !== stage || tie.result);
  return name && (phase !== 'reveal' || isSettled) ? `${name}-${phase}` : null;
}

for (const [size, seats] of Object.entries({ fewest: 3, most: 16 })) {
  const { checks } = tableSizes[size];
  test(`every screen of a knockout of ${seats} fits`, async ({ party }) => {
    const seen = await tour(party, {
      game: 'duel',
      seats,
      checks,
      settings: { format: 'knockout', target: 1 },
      moment: momentOf,
      step,
    });
    expect([...seen].join(' ')).toBe(
      'first-pairing first-choose first-reveal final-pairing final-choose final-reveal curtain',
    );
  });
}
