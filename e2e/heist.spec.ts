import { inspect } from './support/inspect.ts';
import { skipTo } from './support/jiangju.ts';
import { arrowTo, ask, hears, listenTo, press, strike } from './support/keyboard.ts';
import {
  button,
  callWithSpace,
  choose,
  confirm,
  expect,
  lower,
  peek,
  says,
  seatOf,
  standings,
  test,
} from './support/party.ts';
import { gather, tableSizes, tour, wander } from './support/tour.ts';

async function cardOf(phone) {
  return Number.parseInt(await peek(phone, 'Your card'), 10);
}

/** The players, quickest first. */
async function byCard(names, phones) {
  const players = [];
  for (const [seat, phone] of phones.entries())
    players.push({ name: names[seat], phone, card: await cardOf(phone) });
  return players.toSorted((a, b) => a.card - b.card);
}

async function aim(tv, shooter, target) {
  await button(shooter.phone, `Aim at ${target.name}`).click();
  await expect(seatOf(tv, shooter.name)).toContainText(`Aiming at ${target.name}`);
}

test('five phones rob twice, with a person narrating', async ({ party }) => {
  const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve'];
  const tv = await party.host();
  const phones = await party.joinAll(...names);
  await choose(tv, 'Game', 'The Heist');
  await choose(tv, 'Narrator', 'The host');
  await lower(tv, 'Rounds', 2);
  await button(tv, 'Start The Heist').click();

  const [one, two, three, four, five] = await byCard(names, phones);
  expect([one, two, three, four, five].map(({ card }) => card)).toEqual([1, 2, 3, 4, 5]);
  await aim(tv, one, two);
  await aim(tv, two, one);
  await aim(tv, three, five);
  await expect(two.phone.getByText(`${one.name} is aiming at you`)).toBeVisible();
  await confirm(five.phone, 'Flee', 'Sure? Flee');
  await expect(seatOf(tv, three.name)).not.toContainText('Aiming');

  await one.phone.reload();
  expect(await cardOf(one.phone)).toBe(1);
  await expect(seatOf(one.phone, one.name)).toContainText(`Aiming at ${two.name}`);

  await callWithSpace(tv, 'Warn');
  await hears(four.phone, 'Sirens!');
  await callWithSpace(tv, 'First number');
  await says(tv, `${one.name}’s 1 fires: ${two.name} is hit.`);
  await callWithSpace(tv, 'Next number');
  await says(
    two.phone,
    `${one.name}’s 1 was quicker than ${two.name}’s 2, so ${two.name} never fired.`,
  );
  await callWithSpace(tv, 'Next number');
  await says(tv, `${three.name} has the 3, but no gun drawn.`);
  await callWithSpace(tv, 'Next number');
  await says(tv, `${four.name} has the 4`);
  await callWithSpace(tv, 'Next');
  await says(tv, 'are left standing, and take $4,000 each.');
  await callWithSpace(tv, 'Next round');

  await says(two.phone, 'You were shot, so you sit this round out.');
  for (const { name, phone } of [three, four, five]) {
    await confirm(phone, 'Flee', 'Sure? Flee');
    await expect(seatOf(tv, name)).toContainText('Fled');
  }
  await button(tv, 'Bang!').click();
  await callWithSpace(tv, 'First number');
  await says(tv, 'but no gun drawn');
  await callWithSpace(tv, 'Next');
  await says(tv, `${one.name} is the last one standing, and takes $12,000.`);
  await callWithSpace(tv, 'Count the money');

  await says(tv, `${one.name} wins`);
  await says(tv, 'The richest robber, with $16,000.');
  await says(one.phone, 'You win');
  await expect(standings(five.phone)).toContainText(['$16,000', '$4,000', '$4,000', '$0', '$0']);

  await button(tv, 'Another game').click();
  await says(five.phone, '5 players');
});

test('by keyboard: a mastermind, hands and a showdown, with the host playing', {
  tag: '@quick',
}, async ({ party }) => {
  party.keyboardOnly = true;
  const tv = await party.host();
  const phones = await party.joinAll('Ada', 'Ben', 'Cy');
  const [ada, ben, cy] = phones;
  await press(tv, 'Menu');
  await press(tv, 'Share controls: Ada');
  await tv.keyboard.press('Escape');

  await press(ada, 'Settings');
  await arrowTo(ada, 'Game', 'The Heist');
  for (const rounds of [5, 4, 3, 2, 1]) {
    await press(ada, 'Less: Rounds');
    await expect(ada.getByRole('group', { name: 'Rounds' })).toContainText(`${rounds} default`);
  }
  await arrowTo(ada, 'Haul', 'Mastermind');
  await arrowTo(ada, 'Cards', 'Early hand');
  await arrowTo(ada, 'Showdown', 'On');
  await arrowTo(ada, 'Pace', 'Untimed');
  await ada.keyboard.press('Escape');
  await press(ada, 'Start The Heist');

  await hears(ben, 'Ada is picking the job');
  await press(ada, 'Armoured van');
  await press(ada, 'Rob it for $9,000');
  for (const phone of phones) {
    await strike(phone, 'S', 'Look at your hand');
    await hears(phone, /^Card \d+$/);
    await phone.keyboard.press('Enter');
    await press(phone, 'Play this card');
  }
  await hears(tv, 'Armoured van robbed of $9,000.');
  const card = Number.parseInt(await listenTo(ben, 'Your cards'), 10);
  await ask(cy, 'w', 'Nobody is aiming at you');
  await strike(ben, '1', 'Aim at Cy');
  await hears(cy, 'Ben aims at Cy.');
  await ask(cy, 'w', 'Ben is aiming at you');
  await ask(cy, 't', /^Tap someone to aim/);
  for (const phone of phones) await strike(phone, 'D', 'Done talking');
  for (const page of [tv, cy]) await hears(page, `Ben’s ${card} fires: Cy is hit.`);

  await hears(cy, 'You are down');
  await press(ben, 'Propose shares');
  await press(ben, 'More for Ben');
  await press(ben, 'Less for Ada');
  await press(ben, 'More for Ben');
  await press(ben, 'Make the offer');
  await hears(tv, 'Ben offers shares. 1 of 2 accept.');
  await press(ada, 'Accept $3,000');
  await hears(tv, 'It’s a deal!');

  await hears(tv, 'Ben wins');
  await hears(ben, 'You win');
  await hears(cy, 'The richest robber, with $6,000.');
  await expect(standings(tv)).toHaveText(['Ben $6,000', 'Ada $3,000', 'Cy $0']);
});

/** Ada on a phone, at a table where nothing happens until the host says so. */
async function untimedHeist(party, seats, settings) {
  const names = ['Ada', 'Ben', 'Cy', ...'DEFGHIJKLM'];
  const table = await gather(party, { game: 'heist', seats, names, settings });
  await table.host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await table.host.sendNow({ type: 'start' });
  return table;
}

test('a mastermind sees the table, and what is picked counts when time runs out', async ({
  party,
}) => {
  const settings = { haul: 'mastermind', cards: 'hand-early' };
  const {
    phone,
    host,
    players: [ada],
  } = await untimedHeist(party, 3, settings);
  await button(phone, 'Corner shop').click();
  await expect(phone.getByText('The pot $0')).toBeVisible();
  await expect(seatOf(phone, 'Ben')).toContainText('$0');
  await expect(button(phone, 'Your hand')).toBeVisible();
  await expect.poll(() => ada.mine.tentative).toBe(1);
  await host.sendNow({ type: 'next' });

  await button(phone, 'Look at your hand').click();
  const [lowest, ...rest] = ada.mine.hand;
  await button(phone, /^Card \d+$/)
    .first()
    .click();
  await expect.poll(() => ada.mine.tentative).toBe(lowest);
  await button(phone, 'Hide').click();
  await expect(button(phone, /^Card \d+$/)).toHaveCount(0);
  await host.sendNow({ type: 'next' });
  await says(phone, 'Tap someone to aim');
  await expect(phone.getByText('The pot $1,000')).toBeVisible();
  expect(await peek(phone, 'Your card')).toContain(`${lowest} In hand ${rest.join(' · ')}`);
});

test('an offer to a full table fits, and can be finished after the bang', async ({ party }) => {
  const { tv, phone, host } = await untimedHeist(party, 13, { showdown: true });
  async function bangAndGoAgain() {
    await host.sendNow({ type: 'call', action: { type: 'bang' } });
    await skipTo(host, 'talk');
  }
  await bangAndGoAgain();
  await button(phone, 'Propose shares').click();
  await button(phone, 'More for Ada').click();
  await phone.getByRole('dialog').getByRole('button', { name: 'Cy $0' }).click();
  await button(phone, 'More for Cy').dblclick();
  await inspect(phone, 'phone', 'heist-13-draft', { brief: true });
  await bangAndGoAgain();

  await button(phone, 'Finish offer').click();
  await button(phone, 'Make the offer').click();
  await says(tv, 'Ada offers shares.');
  await host.catchUp();
  expect(host.table.match.view.phase.proposal.shares).toEqual([1, 0, 2, ...Array(10).fill(0)]);
});

/** All but the last seat aim, and never at the first two, who live to strike a deal. */
async function stepHeist(table) {
  const { host, players, random } = table;
  const { phase, robbers, miniRound } = host.table.match.view;
  const offering = phase.proposal ? 'accept' : 'propose';
  const only =
    (...types) =>
    (choice) =>
      types.includes(choice.type);
  if (phase.name !== 'talk' || phase.warned)
    return wander(table, (choice) => choice.notes === 12 || choice.type === 'play');
  if (miniRound > 0) {
    await Promise.all(players.map((player) => player.catchUp()));
    const player = players.findLast(({ choices }) => choices.some(only(offering)));
    return player.act(player.choices.find(only(offering)));
  }
  const idle = robbers.slice(0, -1).findIndex(({ aim }) => aim === null);
  if (idle < 0) return host.sendNow({ type: 'call', action: { type: 'warn' } });
  const targets = [...players.keys()].filter((seat) => seat > 1 && seat !== idle);
  return players[idle].act({ type: 'aim', target: random.pick(targets) });
}

for (const [size, seats] of Object.entries({ fewest: 3, most: 13 })) {
  const { checks } = tableSizes[size];
  test(`every screen of a heist for ${seats} fits`, async ({ party }) => {
    const seen = await tour(party, {
      game: 'heist',
      seats,
      checks,
      settings: { rounds: 1, haul: 'mastermind', cards: 'hand-early', showdown: true },
      moment({ phase, robbers, miniRound }) {
        if (phase.name === 'call')
          return phase.draws.some(({ result }) => result === 'fired') ? 'call' : null;
        if (phase.name !== 'talk') return phase.name;
        if (miniRound > 0) return phase.proposal ? 'proposal' : null;
        if (phase.warned) return 'warned';
        return robbers.filter(({ aim }) => aim !== null).length >= seats - 1 ? 'talk' : null;
      },
      step: stepHeist,
    });
    expect([...seen].toSorted()).toEqual([
      'bang',
      'call',
      'curtain',
      'payout',
      'plan',
      'play',
      'proposal',
      'talk',
      'warned',
    ]);
  });
}
