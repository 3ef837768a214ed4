import { hauntOf } from '../packages/rules/src/games/duel/index.ts';
import { games, presetSettings } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { fixDeals } from './support/own-server.ts';
import { button, expect, test } from './support/party.ts';
import { gather, longNames, tableSizes, tour, whileStill } from './support/tour.ts';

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

const LARGE = 64;

/** Ends one phase after another. Nobody has to move, since all who do not will guard. */
async function skipUntil(host, isThere) {
  await host.catchUp();
  for (let skips = 0; !isThere(host.table.match.view); skips++) {
    expect(skips).toBeLessThan(200);
    await host.attempt({ type: 'next', turn: host.table.turn });
    await host.catchUp();
  }
}

test('a league of 64 fits the big screen, and a phone can haunt the last duel of it', async ({
  party,
}) => {
  await fixDeals(party);
  const table = await gather(party, { game: 'duel', seats: 1, fromTheSofa: true });
  const { tv, phone, host, players } = table;
  const look = (name, pages) =>
    whileStill(table, async () => {
      for (const [kind, page] of Object.entries(pages))
        await inspect(page, kind, `league-${LARGE}-${name}`, {
          brief: true,
          axe: name === 'standings',
        });
    });
  // The pages are away while the seats fill, or they would draw the lobby for each arrival.
  const urls = [tv.url(), phone.url()];
  for (const page of [tv, phone]) await page.goto('about:blank');
  for (let seat = 1; seat < LARGE; seat++) {
    const name = longNames[seat] ?? `${longNames[seat % 16].slice(0, 3 + (seat % 7))}${seat}`;
    players.push(await party.extra(name));
  }
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await skipUntil(host, ({ phase }) => phase === 'choose');
  await Promise.all([tv.goto(urls[0]), phone.goto(urls[1])]);

  // The phone's player loses at once, and so does someone in the last duel.
  const me = players[0].seat;
  const pairs = host.table.match.view.ties.filter(({ duel }) => duel).map(({ seats }) => seats);
  const others = pairs.filter((pair) => !pair.includes(me));
  const rival = pairs.find((pair) => pair.includes(me)).find((seat) => seat !== me);
  const lock = (seat, move) =>
    players.find((each) => each.seat === seat).act({ type: 'lock', move });
  for (const [loser, winner] of [[me, rival], others.at(-1)]) {
    await lock(loser, 'charge');
    await lock(winner, 'blast');
  }
  await expect(tv.locator('.sidelines [data-state=locked]')).toHaveCount(4);
  await host.sendNow({ type: 'next' });
  await look('bang', { tv });

  await skipUntil(host, ({ round }) => round === 2);
  await button(phone, 'Back').click();
  await button(phone, /^Haunt/)
    .last()
    .click();
  await expect.poll(() => hauntOf(host.table.match.view, me)).toBe(others.at(-2)[1]);
  await look('haunting', { phone });

  await skipUntil(host, ({ stage }) => stage === 1);
  await look('standings', { tv, phone });
  await skipUntil(host, ({ phase }) => phase === 'choose');
  await expect(phone.getByRole('region', { name: longNames[0] })).toContainText(/No\. \d+/);
});

test('with no big screen, a duellist’s phone keeps to its own street in a beat', async ({
  party,
}) => {
  const settings = { format: 'league' };
  const table = await gather(party, { game: 'duel', seats: 8, settings });
  const { tv, phone, host, players } = table;
  await button(tv, 'Menu').click();
  await tv.getByRole('checkbox', { name: 'Everyone can see this screen' }).uncheck();
  await host.send({ type: 'setTempo', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await skipUntil(host, ({ phase }) => phase === 'reveal');
  await host.send({ type: 'pause' });

  const stage = phone.locator('.phone-table > .director');
  const { seats } = host.table.match.view.ties.find((tie) => tie.seats.includes(players[0].seat));
  const rival = players.find(({ seat }) => seat !== players[0].seat && seats.includes(seat));
  await expect(stage.locator('.street-tally bdi')).toHaveText([
    longNames[0],
    longNames[players.indexOf(rival)],
  ]);
});
