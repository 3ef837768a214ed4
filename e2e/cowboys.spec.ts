import words from '../apps/web/src/games/cowboys/locales/en/play.ts';
import { inspect } from './support/inspect.ts';
import {
  arrowTo,
  ask,
  enter,
  hears,
  keyInSettings,
  listenTo,
  press,
  strike,
  strikeSeat,
} from './support/keyboard.ts';
import { fixDeals } from './support/own-server.ts';
import { button, callWithSpace, expect, seatOf, standings, test } from './support/party.ts';
import { gather, tableSizes, tour } from './support/tour.ts';

const MOST_BEATS = 400;
const MOST_MOVES = 3_000;

function handOf(phone) {
  return phone.getByRole('group', { name: 'Your hand' }).getByRole('button');
}

/** Plays the first of these cards that the hand holds, or else its oldest, and returns its name. */
async function playCard(phone, favourites) {
  await strike(phone, 'S', 'Look at your hand');
  const hand = handOf(phone);
  await expect(hand).toHaveCount(3);
  const names = await hand.locator('.cowboys-trick-name').allTextContents();
  const name = favourites.find((favourite) => names.includes(favourite)) ?? names[0];
  const card = hand.nth(names.indexOf(name));
  await enter(card);
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  await expect(card).toContainText('Tap again to play');
  await enter(card);
  return name;
}

/** Who the shots on a screen say were hit, with the word that the standings must use for it. */
async function victimsOn(page) {
  const lines = page.getByRole('list', { name: 'The shots' }).getByRole('listitem');
  await expect(lines.first()).toBeVisible();
  const texts = await lines.allTextContents();
  const all = (pattern, stamp) =>
    texts.flatMap((text) => (pattern.test(text) ? [[text.match(pattern)[1], stamp]] : []));
  // Later entries win: a plain hit is the reason given, when there are two.
  return Object.fromEntries([
    ...all(/^(\w+) hits \w+, and is taken along/, 'Taken along by'),
    ...all(/^(\w+)’s shot comes back .* and hits/, 'Own shot'),
    ...all(/^(\w+)’s gun was turned round/, 'Shot by'),
    ...all(/^\w+ hits (\w+)/, 'Shot by'),
  ]);
}

test('by keyboard: two shoot it out, and the match ends as the shots said it would', {
  tag: '@quick',
}, async ({ party }) => {
  const names = ['Ada', 'Ben'];
  const favourites = [
    ['Deflector', 'Mirror', 'Misfire', 'Pickpocket', 'Quickdraw'],
    ['Swivel', 'Gravity Spin', 'Wormhole', 'Mind Probe', 'Hack', 'Plasma Round'],
  ];
  party.keyboardOnly = true;
  const tv = await party.host();
  const phones = await party.joinAll(...names);
  const watcher = await party.twinOf(tv, 'host');
  await keyInSettings(tv, async () => {
    await arrowTo(tv, 'Game', 'Space Cowboys');
    await arrowTo(tv, 'Narrator', 'The host');
    await arrowTo(tv, 'Pace', 'Untimed');
  });
  await press(tv, 'Start Space Cowboys');
  for (const page of [tv, ...phones])
    await expect(page.getByText('Round 1', { exact: true })).toBeVisible();
  await watcher.catchUp();

  const fallen = {};
  const played = [];
  const beats = {
    async aim({ sheriff }) {
      await expect(seatOf(tv, names[sheriff])).toContainText('Sheriff');
      await expect(button(phones[1 - sheriff], '3, 2, 1, draw!')).toHaveCount(0);
      for (const [seat, phone] of phones.entries()) {
        await strike(phone, '1', `Aim at ${names[1 - seat]}`);
        await hears(phones[1 - seat], `${names[seat]} has aimed.`);
        await expect(seatOf(tv, names[seat])).toContainText('Aimed');
        for (const page of [tv, phone])
          await expect(seatOf(page, names[seat])).not.toContainText('Aiming at');
        expect(await listenTo(phone, 'Your aim')).toContain(names[1 - seat]);
        await ask(phone, 'w', 'Nobody knows who aims at you until the draw');
      }
      await strike(phones[sheriff], 'D', '3, 2, 1, draw!');
    },
    async ready() {
      await expect(phones[0].getByText('Ben is aiming at you')).toBeVisible();
      await ask(phones[0], 'w', 'Ben is aiming at you');
      played[0] = await playCard(phones[0], favourites[0]);
      await hears(tv, 'Waiting for Ben.');
      await expect(seatOf(tv, 'Ada')).toContainText('Card face down');
      expect(await listenTo(phones[0], 'Your card')).toContain(played[0]);
      played[1] = await playCard(phones[1], favourites[1]);
    },
    async pick({ phase: { seat, options } }) {
      const name = names[options[0]];
      await strikeSeat(phones[seat], `Pick ${name}`);
      await press(phones[seat], `${played[seat]} on ${name}`);
    },
    async card({ phase: { seat } }) {
      await expect(seatOf(tv, names[seat])).toContainText(`Played ${played[seat]}`);
      await callWithSpace(tv, /^(Next|Fire!)/);
    },
    async volley({ phase: { quickdraw } }) {
      const call = quickdraw === null ? /^(Fire!|Click)/ : `${names[quickdraw]} fires first!`;
      for (const page of [tv, phones[0]]) await hears(page, call);
      Object.assign(fallen, await victimsOn(phones[0]));
      await callWithSpace(tv, /^(Next|Fire!|Clear the smoke)/);
    },
  };

  for (let beat = 0; beat < MOST_BEATS && !watcher.table.match.winners; beat++) {
    const { turn, match } = watcher.table;
    const hurry = () => watcher.attempt({ type: 'next', turn });
    await (beats[match.view.phase.name] ?? hurry)(match.view);
    await expect.poll(() => watcher.table.turn, { intervals: [50] }).toBeGreaterThan(turn);
  }

  // A Roulette's beats pass by themselves, so its victim is read from the commentary.
  await expect(standings(tv)).toHaveCount(2);
  const log = await tv.getByRole('log', { name: 'Commentary' }).textContent();
  for (const name of names)
    if (log.includes(`${name} is out: a red card`)) fallen[name] = 'Lost at';

  const winner = names.find((name) => !fallen[name]);
  const { round } = watcher.table.match.view;
  await hears(tv, winner ? `${winner} wins` : 'Nobody wins');
  await hears(
    phones[0],
    winner ? `The last one standing, in round ${round}.` : 'all found their mark',
  );
  for (const [seat, name] of names.entries()) {
    const row = standings(phones[seat]).filter({ hasText: new RegExp(`^${name} `) });
    await expect(row).toContainText(`${name} ${fallen[name] ?? 'Standing'}`);
  }
});

test('the rules list every kind of card', async ({ party }) => {
  const phone = await party.device({ width: 320, height: 568 });
  await phone.goto('rules/cowboys');
  const cards = phone.getByRole('list', { name: 'The 48 cards' }).getByRole('listitem');
  await expect(cards).toHaveCount(15);
  await expect(cards.last()).toContainText('Roulette Red · Attack');
  await inspect(phone, 'phone', 'cowboys-rules');
});

test('every kind of card can be read whole in a hand, which can be hidden again', async ({
  party,
}) => {
  await fixDeals(party);
  const { phone, host } = await gather(party, { game: 'cowboys', seats: 8 });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await expect
    .poll(
      async () => {
        await host.catchUp();
        const { turn, match } = host.table;
        if (match.view.phase.name !== 'ready') await host.attempt({ type: 'next', turn });
        return match.view.phase.name;
      },
      { intervals: [50] },
    )
    .toBe('ready');
  await button(phone, 'Look at your hand').click();
  await handOf(phone).first().click();
  await inspect(phone, 'phone', 'cowboys-hand');

  // No deal holds all fifteen, so each one's words are tried in the chosen card's place.
  await phone.setViewportSize({ width: 320, height: 568 });
  const chosen = handOf(phone).first().locator('.cowboys-trick');
  const clipped = await chosen.evaluate(
    (face, cards) =>
      cards.filter(({ name, text }) => {
        face.querySelector('.cowboys-trick-name').textContent = name;
        face.querySelector('.cowboys-trick-text').textContent = text;
        return face.scrollHeight > face.clientHeight || face.scrollWidth > face.clientWidth;
      }),
    Object.values(words.cards),
  );
  expect(clipped).toEqual([]);

  await button(phone, 'Hide hand').click();
  await expect(phone.locator('.cowboys-trick')).toHaveCount(0);
  await button(phone, 'Look at your hand').click();
  await expect(handOf(phone).first()).toHaveAttribute('aria-pressed', 'false');
});

const moments = [
  'spin',
  'aim',
  'count',
  'draw',
  'ready',
  'pick',
  'card',
  'roulette',
  'volley',
  'badge',
];

/** Each phase when it has most to show. */
function momentOf({ phase, cowboys }) {
  if (phase.name === 'aim') return cowboys[0].hasAimed ? 'aim' : null;
  if (phase.name === 'ready') return cowboys[0].alive && cowboys.at(-1).face ? 'ready' : null;
  if (phase.name === 'card') return phase.changes.length > 0 ? 'card' : null;
  if (phase.name !== 'volley') return phase.name;
  return phase.shots.length >= cowboys.length / 2 ? 'volley' : null;
}

/** One move, by the last player who has one or else by the narrator. */
async function move(host, players, random) {
  const { turn, match } = host.table;
  const { phase, cowboys } = match.view;
  const wanted = (seat) => (choice) =>
    choice.type !== 'aim' || (phase.name === 'aim' && !cowboys[seat].hasAimed);
  const options = players.map((player, seat) => player.choices.filter(wanted(seat)));
  const seat = options.findLastIndex((choices) => choices.length > 0);
  if (seat < 0) return host.attempt({ type: 'next', turn });
  const action =
    options[seat].find(({ card }) => card === 'roulette') ?? random.pick(options[seat]);
  return players[seat].attempt({ type: 'act', turn, action });
}

for (const [size, seats] of Object.entries({ fewest: 2, most: 8 })) {
  const { checks } = tableSizes[size];
  test(`every screen of Space Cowboys for ${seats} fits`, async ({ party }) => {
    const unseen = new Set(moments);
    let narrator = null;

    /** Not every deal reaches every phase, so it deals again until all have been seen. */
    async function step({ tv, players, random }) {
      narrator ??= await party.twinOf(tv, 'host');
      for (let moves = 0; moves < MOST_MOVES; moves++) {
        await Promise.all([narrator, ...players].map((one) => one.attempt({ type: 'ping' })));
        const { turn, match } = narrator.table;
        if (match && (match.winners || unseen.has(momentOf(match.view)))) return;
        if (!match) await narrator.attempt({ type: 'start', turn });
        else if (unseen.size > 0 && match.view.cowboys.filter(({ alive }) => alive).length < 2)
          await narrator.attempt({ type: 'endMatch', turn });
        else await move(narrator, players, random);
      }
      throw new Error(`no deal reached ${[...unseen]}`);
    }

    const seen = await tour(party, {
      game: 'cowboys',
      seats,
      checks,
      step,
      moment(view) {
        const moment = momentOf(view);
        return unseen.delete(moment) ? moment : null;
      },
    });
    expect([...seen].toSorted()).toEqual([...moments, 'curtain'].toSorted());
  });
}
