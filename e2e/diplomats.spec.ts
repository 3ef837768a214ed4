import { games, presetSettings } from '../packages/rules/src/index.ts';
import { inspect } from './support/inspect.ts';
import { arrowTo, ask, hears, keyInSettings, listenTo, press, strike } from './support/keyboard.ts';
import { fixDeals } from './support/own-server.ts';
import { button, callWithSpace, expect, seatOf, standings, test } from './support/party.ts';
import { gather, longNames, tour } from './support/tour.ts';

const GRAB = { type: 'grab' };

async function viewOf(extra) {
  await extra.catchUp();
  return extra.table.match.view;
}

/** Makes a move if it is open. A gun's clock may fall first, and then the refusal does no harm. */
async function tryTo(player, action) {
  await player.catchUp();
  if (!player.choices.some((choice) => JSON.stringify(choice) === JSON.stringify(action))) return;
  await player.attempt({ type: 'act', turn: player.table.turn, action });
}

/** No pace slows a gun, so a slow machine may lose one to its eight seconds, and must go again. */
async function until(witness, reached, attempt) {
  await expect(async () => {
    if (!reached(await viewOf(witness))) await attempt();
    expect(reached(await viewOf(witness))).toBe(true);
  }).toPass({ intervals: [100], timeout: 60_000 });
}

/** Cuts a beat short. It names the turn, so it does nothing if the beat has just ended by itself. */
function moveOnTo(host, name) {
  const next = () => host.attempt({ type: 'next', turn: host.table.turn });
  return until(host, ({ phase }) => phase.name === name, next);
}

/** Presses a button's key. It waits only briefly, as the gun may have gone back. */
async function tryKey(phone, name) {
  const open = phone.getByRole('button', { name, disabled: false });
  await phone.keyboard.press(await open.getAttribute('aria-keyshortcuts', { timeout: 5_000 }));
}

function verdictOf(page, name) {
  const verdicts = page.getByRole('list', { name: 'Who won, and why' }).getByRole('listitem');
  return verdicts.filter({ has: page.getByText(name, { exact: true }) });
}

/** Reads the deal and opens the talks. With one of each nation, one of two phones is not French. */
async function openTalks({ tv, host, players }, round) {
  const nations = [];
  for (const { phone, line } of players) {
    await line.catchUp();
    if (phone) await expect(phone.getByText(`Round ${round} of 3`)).toBeVisible();
    const card = phone ? await listenTo(phone, 'Your nation and goal') : line.mine.nation;
    nations.push(card.match(/^[a-z]+/i)[0].toLowerCase());
  }
  expect(nations.toSorted()).toEqual(['america', 'france', 'germany', 'russia']);
  await expect(seatOf(tv, 'Ada')).toContainText('Secret');
  await moveOnTo(host, 'table');
  await hears(tv, 'The talks are open.');
  const french = players[nations.indexOf('france')];
  return {
    french,
    russian: players[nations.indexOf('russia')],
    german: players[nations.indexOf('germany')],
    killer: players.find((player) => player.phone && player !== french),
  };
}

test('by keyboard: a grab, a counter and a showing of cards make a match', {
  tag: '@quick',
}, async ({ party }) => {
  party.keyboardOnly = true;
  const tv = await party.host();
  const [ada, ben] = await party.joinAll('Ada', 'Ben');
  const players = [
    { name: 'Ada', phone: ada, line: await party.twinOf(ada, 'seat') },
    { name: 'Ben', phone: ben, line: await party.twinOf(ben, 'seat') },
    { name: 'Cy', line: await party.extra('Cy') },
    { name: 'Di', line: await party.extra('Di') },
  ];
  const table = { tv, players, host: await party.twinOf(tv, 'host') };
  const [, , cy, di] = players.map(({ line }) => line);
  const someoneDied = ({ kills }) => kills.length > 0;
  await keyInSettings(tv, async () => {
    await arrowTo(tv, 'Game', 'Diplomatic Deathmatch');
    await arrowTo(tv, 'Deck', 'One of each');
    await arrowTo(tv, 'Narrator', 'The host');
    await arrowTo(tv, 'Pace', 'Untimed');
  });
  await press(tv, 'Start Diplomatic Deathmatch');

  const first = await openTalks(table, 1);
  await expect(button(ada, 'Grab a gun')).toBeEnabled();
  await ask(ada, 'c', 'You can counter only someone who holds a gun');
  await until(cy, someoneDied, async () => {
    await tryKey(first.killer.phone, 'Grab a gun');
    await tryKey(first.killer.phone, `Shoot ${first.french.name}`);
  });
  await hears(ben, `${first.killer.name} reaches for a gun.`);
  await hears(ben, `${first.killer.name} shoots ${first.french.name}.`);
  await moveOnTo(table.host, 'verdict');
  await hears(tv, `${first.french.name} wins the round.`);
  await hears(first.killer.phone, 'You do not win this round.');
  await expect(verdictOf(ben, first.french.name)).toContainText('Wins Was the first to die');
  await expect(verdictOf(tv, first.russian.name)).toContainText(
    `Loses Needed Germany dead, but ${first.german.name} survived.`,
  );
  await callWithSpace(tv, 'Next round');

  const second = await openTalks(table, 2);
  await until(cy, someoneDied, async () => {
    const { phone } = second.killer;
    await tryTo(second.french.line, GRAB);
    await expect(phone.getByText(`${second.french.name} could shoot you`)).toBeVisible();
    await ask(phone, 'w', `${second.french.name} could shoot you`);
    await tryKey(phone, `Counter ${second.french.name}`);
    await tryKey(phone, /^Fire/);
  });
  await moveOnTo(table.host, 'verdict');
  await hears(tv, `${second.french.name} wins the round.`);
  await callWithSpace(tv, 'Next round');

  await openTalks(table, 3);
  await strike(ada, 'O', 'Offer to show');
  await hears(ben, 'Ada offers to show cards');
  await strike(ada, 'O', 'Take offer back');
  await hears(tv, 'The talks are open.');
  await strike(ada, 'O', 'Offer to show');
  for (const extra of [cy, di]) await extra.act({ type: 'offer', on: true });
  await hears(ben, 'It takes Ben to agree.');
  await ask(ben, 'o', 'Sure? Turn all cards');
  await strike(ben, 'O', 'Sure? Turn all cards');
  await hears(tv, 'Every card is face up.');
  await press(tv, 'Move on');
  await hears(ada, 'Time ran out, so nobody wins the round.');
  await callWithSpace(tv, 'Sign the treaty');

  const twice = first.french === second.french;
  await hears(tv, twice ? 'with 2 rounds won.' : 'with 1 round each.');
  for (const { french } of [first, second]) {
    await expect(standings(ada).filter({ hasText: french.name })).toContainText(
      twice ? '2 rounds' : '1 round',
    );
  }
});

const holds = (seat, ready) => (view) =>
  view.guns.some((gun) => gun?.holder === seat && gun.ready === ready);

function momentOf(view) {
  if (view.phase.name !== 'table') return view.phase.name;
  if (view.kills.length > 0) return 'shot';
  if (view.guns.some((gun) => gun?.ready && gun.against === 1)) return 'counter';
  if (view.guns.some((gun) => gun?.against === 1)) return null;
  if (holds(0, false)(view)) return 'reaching';
  if (holds(0, true)(view)) return 'ready';
  return view.diplomats.some(({ offering }) => offering) ? 'offer' : null;
}

/** The phone counters, then grabs, then kills in the order that wins for any nation. */
async function* conference({ host, players }) {
  const [me, rival, third] = players;

  yield await moveOnTo(host, 'table');
  yield await third.act({ type: 'offer', on: true });
  yield await until(host, holds(0, true), async () => {
    await tryTo(rival, GRAB);
    await tryTo(me, { type: 'counter', target: 1 });
  });
  for (const player of [me, rival]) await tryTo(player, { type: 'drop' });
  yield await until(host, holds(0, false), () => tryTo(me, GRAB));
  yield await until(host, holds(0, true), () => tryTo(me, GRAB));

  await Promise.all(players.map((player) => player.catchUp()));
  const [first, ...others] = ['germany', 'america', 'russia', 'france']
    .map((nation) => players.findIndex(({ mine }) => mine.nation === nation))
    .filter((seat) => seat !== 0);
  const kill = (target) =>
    until(
      host,
      ({ phase, diplomats }) => phase.name !== 'table' || !diplomats[target].alive,
      async () => {
        await tryTo(me, GRAB);
        await tryTo(me, { type: 'shoot', target });
      },
    );
  yield await kill(first);
  for (const target of others) await kill(target);
  yield;
  yield await moveOnTo(host, 'verdict');
  yield await moveOnTo(host, 'over');
}

// The game seats exactly four.
test('every screen of a conference fits', async ({ party }) => {
  let script = null;
  const seen = await tour(party, {
    game: 'diplomats',
    seats: 4,
    settings: { rounds: 1, deck: 'one-each' },
    moment: momentOf,
    step(table) {
      script ??= conference(table);
      return script.next();
    },
  });
  expect([...seen]).toEqual([
    'look',
    'offer',
    'counter',
    'reaching',
    'ready',
    'shot',
    'hush',
    'verdict',
    'curtain',
  ]);
});

test('a goal stays face down until it is asked for, and all four can be looked up', async ({
  party,
}) => {
  await fixDeals(party);
  // The goals are at their longest when they are about soaking.
  const { phone, host } = await gather(party, { game: 'diplomats', seats: 4, theme: 'water' });
  await host.sendNow({ type: 'start' });
  const secret = button(phone, 'Your nation and goal');
  await expect(secret).toBeVisible();
  await expect(
    phone.getByText(/Russia|France|German|America/).filter({ visible: true }),
  ).toHaveCount(0);
  await secret.press('Enter');
  await expect(secret).toContainText(/^(Russia|France|Germany|America): /);
  await inspect(phone, 'phone', 'diplomats-secret', { axe: false });

  await button(phone, 'All goals').click();
  await expect(phone.getByRole('dialog').getByRole('listitem')).toHaveCount(4);
  await inspect(phone, 'phone', 'diplomats-goals');
});

test('at a party, a dead diplomat haunts from the phone, and a tie brings an extra round', async ({
  party,
}) => {
  await fixDeals(party);
  // With one of each nation, a round stays open unless France is the first to die.
  const settings = { ...presetSettings(games.diplomats, 'party', 4), rounds: 1, deck: 'one-each' };
  const { tv, phone, host, players } = await gather(party, {
    game: 'diplomats',
    seats: 4,
    settings,
  });
  const [me, killer] = players;
  const look = (name) =>
    Promise.all([
      inspect(tv, 'tv', `diplomats-party-${name}`),
      inspect(phone, 'phone', `diplomats-party-${name}`),
    ]);
  await host.sendNow({ type: 'start' });
  await moveOnTo(host, 'table');
  await me.catchUp();
  expect(me.mine.nation).not.toBe('france');
  await until(
    host,
    ({ diplomats }) => !diplomats[0].alive,
    async () => {
      await tryTo(killer, GRAB);
      await tryTo(killer, { type: 'shoot', target: 0 });
    },
  );

  await button(phone, `Haunt ${longNames[1]}`).click();
  await expect(seatOf(tv, longNames[1])).toContainText(`Haunted by ${longNames[0]}`);
  await expect(seatOf(tv, longNames[0]).locator('[data-pose="ghost"]')).toBeVisible();
  await expect(phone.getByText(/half a second slower/)).toBeVisible();
  await look('haunting');

  await killer.catchUp();
  await killer.send({ type: 'act', turn: killer.table.turn, action: GRAB });
  await hears(tv, 'a ghost tugging at the sleeve');

  await moveOnTo(host, 'verdict');
  await hears(tv, 'Nobody leads alone: one more round!');
  await look('verdict');
  await moveOnTo(host, 'look');
  await expect(phone.getByText('Extra round 1')).toBeVisible();
});
