import { games, randomStream, seedFrom } from '../../packages/rules/src/index.ts';
import { inspect } from './inspect.ts';
import { fixDeals } from './own-server.ts';
import { expect } from './party.ts';

export const longNames = [
  'Maximilianus',
  'WWWWWWWWWWWW',
  'Bartholomäus',
  'عبد الرحمن',
  'Anne-Charlie',
  'Konstantinos',
  'Wolfgang Mme',
  'Oluwadamilol',
  '<b>Mo</b>',
  'Guðmundsdótt',
  'Jo',
  'Evangelinaaa',
  'Christabella',
  'Montgomery B',
  'Scheherazade',
  'Alexandrovna',
];

/** A full table is the one that may not fit, so a smaller one is checked briefly. */
export const tableSizes = {
  fewest: { checks: { brief: true } },
  most: { checks: {} },
};

const MOST_STEPS = 1_500;

/** A big screen, one phone, and extras in the other seats; all can be driven without a tap. */
export async function gather(
  party,
  { game, seats, settings = {}, theme = 'classic', names = longNames, fromTheSofa = false },
) {
  // A newcomer's line of hints leaves the least room.
  party.newcomers = true;
  party.hasAddress = true;
  const tv = await party.host({ fromTheSofa });
  const phone = await party.join(names[0]);
  const host = await party.twinOf(tv, 'host');
  const players = [await party.twinOf(phone, 'seat')];
  for (const name of names.slice(1, seats)) players.push(await party.extra(name));
  await host.send({ type: 'chooseGame', game });
  await host.send({ type: 'setTheme', theme });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'relaxed' });
  for (const [name, value] of Object.entries(settings))
    await host.send({ type: 'setSetting', name, value });
  return { tv, phone, host, players };
}

/**
 * Plays a match, and inspects the big screen and the phone at each moment not seen before.
 * `moment(view, phonePlayer)` names a moment, or gives null to pass it by. `step(table)` moves the
 * match on; by default `wander` does. `checks` are the options of `inspect`.
 */
export async function tour(party, options) {
  const { game, seats, moment, step = wander, checks, name = `${game}-${seats}` } = options;
  await fixDeals(party);
  const table = { ...(await gather(party, options)), random: randomStream(seedFrom(name)) };
  const { tv, phone, host, players } = table;
  const seen = new Set();
  await host.sendNow({ type: 'start' });

  for (let steps = 0; steps < MOST_STEPS; steps++) {
    await Promise.all([host.catchUp(), players[0].catchUp()]);
    const { view, winners } = host.table.match;
    const now = winners ? 'curtain' : moment(view, players[0]);
    const isNew = now && !seen.has(now);
    if (isNew) {
      seen.add(now);
      await whileStill(table, async () => {
        await Promise.all([
          inspect(tv, 'tv', `${name}-${now}`, checks),
          inspect(phone, 'phone', `${name}-${now}`, checks),
        ]);
      });
    }
    if (winners) return seen;
    // The match may have moved on by itself since it was resumed, so it is read again first.
    if (!isNew) await step(table);
  }
  throw new Error('the match did not end');
}

export async function whileStill({ tv, phone, host }, look) {
  const over = host.table.match.winners !== null;
  const paused = !over && (await host.attempt({ type: 'pause' })).ok;
  const sign = paused
    ? { role: 'heading', name: 'Paused' }
    : { role: 'list', name: 'Final standings' };
  for (const page of [tv, phone])
    await expect(page.getByRole(sign.role, { name: sign.name })).toBeVisible();
  // The pause only holds the moment still, so its notice is taken out of the way.
  for (const page of [tv, phone])
    await page.evaluate(() =>
      document.querySelector('.pause-notice')?.style.setProperty('display', 'none'),
    );
  await look();
  // Nothing waits for a page while the clock runs, or a short beat could pass unseen.
  if (paused) await host.send({ type: 'resume' });
}

/** Usually someone makes a random choice; otherwise the narrator makes the next call. */
export async function wander({ host, players, random }, wanted = () => true) {
  await Promise.all([host, ...players].map((extra) => extra.catchUp()));
  const { game, turn, match } = host.table;
  const able = players.filter((player) => player.choices.some(wanted));
  // A deadline may fall first, and then the refusal does no harm.
  if (able.length > 0 && random.fraction() > 0.5 / players.length) {
    const player = random.pick(able);
    await player.attempt({ type: 'act', turn, action: random.pick(player.choices.filter(wanted)) });
  } else {
    const [action] = games[game].calls(match.view);
    await host.attempt(action ? { type: 'call', turn, action } : { type: 'next', turn });
  }
}
