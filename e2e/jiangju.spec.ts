import jiangjuStory from '../apps/web/src/games/jiangju/locales/en/story.ts';
import { inspect } from './support/inspect.ts';
import {
  lockOn,
  moleAmong,
  pressUntilFull,
  reaches,
  scoreWithMoleShot,
  skipTo,
} from './support/jiangju.ts';
import {
  arrowTo,
  ask,
  hears,
  keyInSettings,
  listenTo,
  press,
  strike,
  strikeTwice,
} from './support/keyboard.ts';
import { fixDeals } from './support/own-server.ts';
import {
  button,
  callWithSpace,
  confirm,
  expect,
  PHONE,
  peek,
  says,
  seatOf,
  standings,
  test,
} from './support/party.ts';
import { gather } from './support/tour.ts';

const names = ['Ada', 'Ben', 'Cy', 'Di', 'Eve', 'Flo', 'Gus'];
const teams = { official: 'Officials', syndicate: 'Syndicate' };

/** Untimed and narrated, so that nothing depends on the machine's speed. */
async function startMatch(party, settings) {
  const { tv } = party;
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await keyInSettings(tv, async () => {
    await arrowTo(tv, 'Game', 'Jiāngjú');
    for (const [setting, value] of Object.entries(settings)) await arrowTo(tv, setting, value);
  });
  await press(tv, 'Start Jiāngjú');
  await expect.poll(() => host.table.match).toBeTruthy();
  return host;
}

/** Ada on a phone, and extras in the other seats. */
async function seatPlayers(party, count) {
  const phone = await party.join(names[0]);
  const players = [await party.twinOf(phone, 'seat')];
  for (const name of names.slice(1, count)) players.push(await party.extra(name));
  return { phone, players };
}

function aimButton(phone, seat, target) {
  return button(phone, target === seat ? 'Aim at yourself' : `Aim at ${names[target]}`);
}

async function expectScoring({ tv }, host, { totals, taker }) {
  await skipTo(host, 'doves');
  const headings = tv.getByRole('region', { name: 'The scoring' }).getByRole('heading');
  await expect(headings).toHaveText(
    Object.entries(totals).map(([team, total]) => `${teams[team]} ${total}`.replace('-', '−')),
  );
  await says(tv, taker ? 'take the card' : 'nobody takes the card');
  await expect(
    tv.getByRole('paragraph').filter({ has: tv.getByRole('img', { name: 'dove' }) }),
  ).toContainText(teams[taker] ?? 'Untaken');
}

async function expectCurtain({ tv }, host, rounds) {
  await skipTo(host, 'ending');
  await callWithSpace(tv, 'Roll credits');
  const hands = rounds[0].winners.map((_, seat) => {
    const cards = [1, 2, 3].filter((doves) => rounds[doves - 1].winners[seat]);
    return { seat, cards: cards.length, doves: cards.reduce((all, doves) => all + doves, 0) };
  });
  const [best] = hands.toSorted((a, b) => b.cards - a.cards || b.doves - a.doves);
  for (const { seat, cards, doves } of hands) {
    const text = cards ? `${cards} cards?, ${doves} doves?` : '0 cards';
    await expect(
      standings(tv).filter({ hasText: new RegExp(`^${names[seat]} ${text}$`) }),
    ).toBeVisible();
  }
  const winners = hands.filter(
    ({ cards, doves }) => cards > 0 && cards === best.cards && doves === best.doves,
  );
  await host.catchUp();
  expect(host.table.match.winners).toEqual(winners.map(({ seat }) => seat));
  await says(tv, best.cards > 0 ? `The best hand holds ${best.cards} card` : 'Nobody wins');
}

test('by keyboard: the Mole is shot in Fast, and the rematch ends in flowers', {
  tag: ['@quick', '@firefox'],
}, async ({ party }) => {
  party.keyboardOnly = true;
  const tv = await party.host();
  const phones = await party.joinAll(...names.slice(0, 3));
  const host = await startMatch(party, { Mode: 'Fast' });

  const roles = [];
  for (const phone of phones) roles.push(await listenTo(phone, 'Your Role'));
  const mole = roles.findIndex((role) => role.startsWith('The Mole'));
  const [left, right] = [(mole + 1) % 3, (mole + 2) % 3];
  await expect(phones[mole].getByText('The Mole', { exact: true })).toHaveCount(0);

  await skipTo(host, 'draw');
  await strike(phones[left], '1', `Aim at ${names[right]}`);
  await ask(phones[left], 'w', 'Nobody knows yet who aims at you');
  await expect.poll(() => listenTo(phones[left], 'Your aim')).toContain(names[right]);
  await expect(seatOf(phones[left], names[left])).not.toContainText('Aiming');
  await expect(seatOf(tv, names[left])).not.toContainText('Aiming');
  await strike(phones[left], 'D', 'Lock in');
  for (const seat of [mole, right])
    await strikeTwice(phones[seat], 'D', 'Lock in', 'Sure? Aim clockwise');

  await skipTo(host, 'standoff');
  await expect(phones[left].getByText(`${names[mole]} is aiming at you`)).toBeVisible();
  await ask(phones[left], 'w', `${names[mole]} is aiming at you`);
  await strike(phones[mole], 'C', 'Cock');
  await hears(phones[left], 'Tap someone for a free aim');
  await strike(phones[left], '2', `Aim at ${names[mole]}`);
  await strike(phones[right], 'H', 'Keep aim');
  await reaches(host, 'standoff');
  await expect(tv.getByText('Tension 1/3')).toBeVisible();
  await ask(phones[mole], 'c', 'That gun is already cocked.');

  for (const phone of phones) await strike(phone, 'H', 'Hold still');
  await hears(tv, 'Nobody moved. Sirens!');
  await callWithSpace(tv, 'Sirens');
  await hears(tv, 'are shot dead.');
  await hears(phones[right], `${names[mole]} shoots ${names[left]}.`);
  await expect(phones[left].getByText(`You were shot by ${names[mole]}`)).toBeVisible();
  await expect(phones[right].getByText('You survived')).toBeVisible();
  await callWithSpace(tv, 'Show the Roles');
  await hears(tv, `${names[mole]} was the Mole!`);
  await callWithSpace(tv, 'Score it');
  await callWithSpace(tv, 'Roll credits');
  await hears(phones[left], 'You share the win');
  await hears(tv, `${names[mole]} was the Mole, and is dead. All the others win.`);
  await expect(standings(tv).last()).toHaveText(`${names[mole]} Mole`);

  await press(tv, 'Rematch');
  await expect.poll(() => host.table.match.winners).toBeNull();
  await skipTo(host, 'standoff');
  for (const seat of [0, 1]) {
    await hears(phones[seat], 'Tap someone to change aim');
    await strikeTwice(phones[seat], 'L', 'Lower', 'Sure? Lower');
    await hears(tv, `${names[seat]} lowers a gun.`);
  }
  await callWithSpace(tv, 'Sirens');
  await hears(phones[2], 'Yours is the last gun raised.');
  await strikeTwice(phones[2], 'L', 'Lower', 'Sure? Lower');
  await hears(tv, 'Flowers for everyone');
  await callWithSpace(tv, 'Roll credits');
  await expect(standings(tv)).toHaveText(['Ada Flowers', 'Ben Flowers', 'Cy Flowers']);
  await hears(phones[0], 'Nobody wins');
});

test('seven play Full, with every Power and the Thunderclap', async ({ party }) => {
  const tv = await party.host();
  const players = [];
  for (const name of names) players.push(await party.extra(name));
  const host = await startMatch(party, { Mode: 'Full', Powers: 'On', Thunderclap: 'On' });

  // Powers fall at random, so one phone takes each seat that is needed in turn.
  const phone = await party.device(PHONE);
  await phone.goto('./');
  async function sitAs(seat) {
    const entry = [`standoff.seat.${party.code}`, players[seat].credentials.seatToken];
    await phone.evaluate(([key, token]) => localStorage.setItem(key, token), entry);
    await phone.goto(party.code);
    await expect(phone.getByRole('heading', { name: names[seat], level: 1 })).toBeVisible();
  }

  // The larger faction has four members, and so all four Powers.
  const dealt = await skipTo(host, 'draw');
  const [twoGuns, stare, dossier, vest] = ['twoGuns', 'stare', 'dossier', 'vest'].map((power) =>
    dealt.players.findIndex((player) => player.power === power),
  );
  await sitAs(twoGuns);
  await aimButton(phone, twoGuns, stare).click();
  await expect(button(phone, 'Gun 2')).toHaveAttribute('aria-pressed', 'true');
  await aimButton(phone, twoGuns, dossier).click();
  await expect.poll(() => players[twoGuns].mine.aims).toEqual([stare, dossier]);
  await button(phone, 'Lock in').click();
  await skipTo(host, 'standoff');
  await expect(seatOf(tv, names[twoGuns])).toContainText(
    `Aiming at ${names[stare]} and ${names[dossier]}`,
  );
  await confirm(phone, 'Lower', 'Sure? Lower');
  await expect(seatOf(tv, names[twoGuns])).toContainText(new RegExp(`Aiming at ${names[stare]}$`));
  await expect(seatOf(tv, names[twoGuns])).toContainText('Tension 1 of 3');
  await expect(seatOf(tv, names[stare])).toContainText('Tension 0 of 3');

  await sitAs(stare);
  await button(phone, /^Stare$/).click();
  await button(phone, `Stare down ${names[dossier]}`).click();
  await expect(seatOf(tv, names[dossier])).toContainText('Stared down');

  await sitAs(dossier);
  await aimButton(phone, dossier, stare).click({ force: true });
  await expect(phone.getByText('You are being stared down')).toBeVisible();
  await button(phone, /^Dossier$/).click();
  await button(phone, `Read the dossier on ${names[vest]}`).click();
  await says(tv, `${names[dossier]} reads the dossier on ${names[vest]}.`);
  const { role, team } = players[vest].mine;
  await expect(button(phone, 'Dossier Hold to look')).toBeVisible();
  expect(await peek(phone, /\bDossier\b/)).toMatch(
    new RegExp(`The ${role}, with the ${teams[team]}`, 'i'),
  );

  await sitAs(vest);
  await confirm(phone, /^Vest$/, 'Sure? Vest');
  await expect(seatOf(tv, names[vest])).toContainText('Vest on');

  const rounds = [];
  for (const round of [1, 2, 3]) {
    await skipTo(host, 'standoff');
    await pressUntilFull(host);
    await says(tv, 'Thunderclap!');
    const mole = await moleAmong(players);
    await aimButton(phone, vest, mole).click();
    await expect.poll(() => players[vest].mine.aims[0]).toBe(mole);
    if (players[vest].mine.aims.length > 1)
      await players[vest].act({ type: 'aim', target: mole, gun: 1 });
    if (round === 1) await expect(seatOf(tv, names[vest])).not.toContainText('Aiming');
    await button(phone, 'Lock in').click();
    await says(phone, 'Waiting for 6 players');
    await lockOn(players.toSpliced(vest, 1), mole);
    await skipTo(host, 'bang');
    await says(tv, `Bang! ${names[mole]} is shot dead.`);
    rounds.push(scoreWithMoleShot(players));
    await expectScoring(party, host, rounds.at(-1));
  }
  await expectCurtain(party, host, rounds);
});

test('Story teaches its own lesson, shows its clocks, and lets a player pass', async ({
  party,
}) => {
  const { tv, phone, host } = await gather(party, {
    game: 'jiangju',
    seats: 5,
    names,
    settings: { mode: 'story' },
  });
  await host.send({ type: 'setTempo', narrator: 'automatic', pace: 'normal' });
  await phone.evaluate(() => localStorage.setItem('standoff.learnt.jiangju', 'lesson'));
  await host.sendNow({ type: 'start', teach: true });
  // The clock stands still while anyone is learning, as the extras are until the end.
  for (const page of [tv, phone])
    await expect(page.getByText('Tell a flashback to win trust.')).toBeVisible();
  await host.send({ type: 'resume' });
  await host.send({ type: 'pause' });
  await expect(phone.getByRole('timer')).toHaveText(/^4\d$/);

  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.send({ type: 'resume' });
  await skipTo(host, 'flashback');
  await button(phone, /^Pass$/).click();
  await says(tv, 'Ben remembers');
});

test('a human narrator sees when a beat will pass by itself', async ({ party }) => {
  const { tv, host } = await gather(party, { game: 'jiangju', seats: 3, names });
  await host.sendNow({ type: 'start', teach: true });
  await expect(button(tv, 'Next')).toContainText('in 11 s');
});

test('five play Story on a shared track, and no scene or prompt comes twice', async ({ party }) => {
  await fixDeals(party);
  const tv = await party.host();
  const { phone, players } = await seatPlayers(party, 5);
  const host = await startMatch(party, { Mode: 'Story', Tension: 'Shared' });
  for (const page of [tv, phone])
    await expect(page.getByText('Agree on any themes to leave out.')).toBeVisible();
  await callWithSpace(tv, 'We agree');
  await expect.poll(() => host.table.match.view.phase.name).not.toBe('consent');

  async function inspectBoth(moment) {
    await inspect(tv, 'tv', `jiangju-5-${moment}`, { brief: true, axe: false });
    await inspect(phone, 'phone', `jiangju-5-${moment}`, { brief: true, axe: false });
  }

  const [scenes, prompts, rounds] = [new Set(), new Set(), []];
  for (const round of [1, 2, 3]) {
    const { title } = jiangjuStory.scenes[(await skipTo(host, 'scene')).scene];
    await expect(tv.getByRole('heading', { name: title })).toBeVisible();
    scenes.add(title);
    await callWithSpace(tv, 'Flashbacks');
    for (const [seat, player] of players.entries()) {
      await says(tv, `${names[seat]} remembers`);
      const prompt = await tv.getByRole('blockquote').textContent();
      await expect(phone.getByRole('blockquote')).toHaveText(prompt);
      prompts.add(prompt);
      if (prompts.size === 1) await inspectBoth('flashback');
      await (seat === 0 ? button(phone, 'That’s my story').click() : player.act({ type: 'stay' }));
    }

    const mole = await moleAmong(players);
    const decoy = (mole + 1) % 5;
    await lockOn(players.slice(1), mole);
    await aimButton(phone, 0, decoy).click();
    await button(phone, 'Lock in').click();
    await says(phone, 'Tap someone to change aim');
    await aimButton(phone, 0, mole).click();
    await expect(tv.getByText('Tension 1/3')).toBeVisible();
    await pressUntilFull(host);
    await skipTo(host, 'bang');
    rounds.push(scoreWithMoleShot(players));
    await expectScoring(party, host, rounds.at(-1));
    if (round === 3) await inspectBoth('doves');
  }
  expect([scenes.size, prompts.size]).toEqual([3, 15]);
  await expectCurtain(party, host, rounds);
});
