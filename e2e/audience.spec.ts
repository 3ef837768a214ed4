import { games } from '../packages/rules/src/index.ts';
import { Extra } from './support/extra.ts';
import { inspect } from './support/inspect.ts';
import { PATIENT_HEARTBEAT } from './support/limits.ts';
import { fixDeals, test } from './support/own-server.ts';
import { button, confirm, expect, PHONE, posterOf } from './support/party.ts';
import { longNames } from './support/tour.ts';

const CROWD = 11;
const MOST_STEPS = 300;
/** When pictures are kept, every size is looked at. */
const checks = process.env.STANDOFF_SHOTS ? {} : { brief: true };

const watchCodeOn = (page) => page.getByRole('status', { name: 'Watch code' });

async function joinCrowd(party, watchCode) {
  const viewer = await Extra.join(party.baseURL, watchCode);
  party.extras.push(viewer);
  return viewer;
}

/** In every round the first robber aims at the second and the rest flee, so the first takes it all. */
async function playUntil({ host, players }, isThere) {
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    await host.catchUp();
    const { turn, match } = host.table;
    if (isThere(match)) return;
    if (match.view.phase.name === 'talk') {
      for (const [seat, player] of players.entries()) {
        const action = seat === 0 ? { type: 'aim', target: 1 } : { type: 'flee' };
        const isIn = match.view.robbers[1].standing === 'in';
        if (seat > 1 || (seat === 0 && isIn)) await player.act(action);
      }
      await host.sendNow({ type: 'call', action: { type: 'bang' } });
    } else {
      // A beat may end by itself first, and then the refusal does no harm.
      const [action] = games.heist.calls(match.view);
      await host.attempt(action ? { type: 'call', turn, action } : { type: 'next', turn });
    }
  }
  throw new Error('the match never got there');
}

/** Runs in the page, and notes a head that cheers, however briefly. */
function watchForCheer() {
  new MutationObserver(() => {
    globalThis.sawCheer ||= !!document.querySelector(
      '[data-stirred=true] [data-expression=gleeful]',
    );
  }).observe(document.body, { subtree: true, attributes: true });
}

async function takeName(page, name) {
  await button(page, 'Take a name and a face').click();
  await page.getByRole('radio', { name: 'Owl' }).check();
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await inspect(page, 'phone', 'audience-profile', checks);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog', { name: 'Your name and face' })).toBeHidden();
}

test('a viewer votes, predicts, haunts, tops the leaderboard and is given a seat', async ({
  party,
}) => {
  await fixDeals(party);
  party.hasAddress = true;
  const tv = await party.host({ fromTheSofa: true });
  const host = await party.twinOf(tv, 'host');
  const players = [];
  for (const name of longNames.slice(0, 4)) players.push(await party.extra(name));
  for (const player of players) await player.send({ type: 'setLastWords', text: 'Tell my horse' });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });

  await button(tv, 'Settings').click();
  await button(tv, 'Open to an audience').click();
  await expect(button(tv, 'Copy the watch link')).toBeVisible();
  await tv.keyboard.press('Escape');
  const watchCode = await watchCodeOn(tv).textContent();
  const crowd = [];
  for (let count = 0; count < CROWD; count++) crowd.push(await joinCrowd(party, watchCode));

  const fan = await party.device(PHONE);
  await fan.goto('./');
  await fan.getByLabel('Table code').fill(watchCode.toLowerCase());
  await button(fan, 'Join').click();
  await takeName(fan, 'Wilhelmina W');
  await fan.getByRole('radio', { name: /The Heist/ }).click();
  await expect(fan.getByRole('radio', { name: /The Heist.*1 viewer/ })).toBeChecked();
  await expect(posterOf(tv, 'The Heist')).toContainText('Audience +1');
  const strip = tv.getByRole('region', { name: 'The audience' });
  await expect(strip).toContainText('12 viewers');

  async function look(name) {
    await inspect(tv, 'tv', `audience-${name}`, checks);
    await inspect(fan, 'phone', `audience-${name}`, checks);
    expect(await fan.content()).not.toMatch(new RegExp(`\\b${party.code}\\b`));
  }
  await look('lobby');
  await tv.evaluate(watchForCheer);
  await button(fan, 'Cheer').click();
  await expect.poll(() => tv.evaluate(() => globalThis.sawCheer)).toBe(true);

  // Untimed, the match stands still until it is played on.
  await host.sendNow({ type: 'start' });
  const table = { host, players };
  await playUntil(table, ({ view }) => view.phase.name === 'talk');
  await button(fan, 'Who wins?').click();
  await button(fan.getByRole('dialog'), longNames[0]).click();
  for (const [index, viewer] of crowd.entries())
    await viewer.send({ type: 'predict', question: 'wins', seat: index < 5 ? 0 : 1 + (index % 3) });
  await expect(strip.getByRole('listitem').first()).toHaveText(`${longNames[0]} 50%`);
  await button(fan, 'Haunt').click();
  await button(fan.getByRole('dialog'), longNames[1]).click();
  await expect(button(fan, 'Haunt')).toContainText(`100% ${longNames[1]}`);
  await look('match');

  // Nobody looks at the rest of the match.
  await tv.goto('about:blank');
  await fan.goto('about:blank');
  await playUntil(table, ({ winners }) => winners);
  for (const page of [tv, fan]) await page.goBack();
  await expect(button(fan, 'Wilhelmina W')).toBeVisible();
  await expect(strip.getByRole('list', { name: 'Top viewers' })).toBeVisible();
  await look('result');
  await button(fan, 'Leaderboard').click();
  await expect(fan.getByText(/^You are number 1, with \d+ points\.$/)).toBeVisible();
  await inspect(fan, 'phone', 'audience-leaderboard', checks);
  await button(fan, 'Close').click();

  await host.sendNow({ type: 'endMatch' });
  await host.send({ type: 'closeEvening', closed: true });
  await button(fan, 'Vote for the best last words').click();
  await fan.getByRole('radio').first().click();
  await expect(fan.getByRole('dialog')).toContainText('1 vote · 1 viewer');
  await inspect(fan, 'phone', 'audience-words', checks);
  await button(fan, 'Close').click();
  await look('awards');

  await host.send({ type: 'closeEvening', closed: false });
  await host.send({ type: 'hideCode', hidden: true });
  for (const viewer of crowd) viewer.leave();
  await expect(strip).toContainText(/^1 viewer(?!s)/);
  await expect(tv.locator('body')).not.toContainText(party.code);
  await expect(tv.getByRole('img', { name: /^QR code/ })).toHaveAccessibleName(
    new RegExp(`/${watchCode}$`),
  );
  await inspect(tv, 'tv', 'audience-hidden', checks);

  const addresses = [];
  fan.on('framenavigated', (frame) => addresses.push(frame.url()));
  await button(tv, 'Menu').click();
  await button(tv, 'Manage viewers').click();
  await button(tv, 'Seat the top viewer').click();
  await expect(tv.getByText('Wilhelmina W has a seat for the next match.')).toBeVisible();
  await expect(fan.getByRole('dialog', { name: 'You have a seat!' })).toBeVisible();
  await inspect(fan, 'phone', 'audience-seated', checks);
  await fan.reload();
  await expect(fan.getByRole('heading', { name: 'Wilhelmina W', level: 1 })).toBeVisible();
  expect([...new Set(addresses)]).toEqual([`${party.baseURL}screen`]);
});

test('the host approves, mutes, removes and restores a viewer, who is told of each', async ({
  party,
  server,
}) => {
  server.flags = ['--limit', `viewers=1,${PATIENT_HEARTBEAT}`];
  await server.start();
  party.hasAddress = true;
  const tv = await party.host();
  await button(tv, 'Menu').click();
  await tv.getByLabel('Let each newcomer in myself').click();
  await tv.getByLabel('Hide the code, for streaming').click();
  await expect(tv.getByText('Your stream has no code to show.')).toBeVisible();
  await button(tv, 'Open to an audience').click();
  const watchCode = await watchCodeOn(tv.getByRole('dialog')).textContent();

  const fan = await party.device(PHONE);
  await fan.goto(watchCode);
  await takeName(fan, '<b>Mo</b>');
  const notice = fan.getByRole('status').filter({ hasText: 'waiting for the host’s approval' });
  await expect(notice).toBeVisible();
  const late = await party.device(PHONE);
  await late.goto(watchCode);
  await expect(late.getByRole('heading', { name: 'The audience is full' })).toBeVisible();
  await late.close();

  await button(tv, 'Manage viewers').click();
  await tv.getByLabel('Name or number').fill('nobody');
  await expect(tv.getByText('No viewer has that name or number.')).toBeVisible();
  await tv.getByLabel('Name or number').fill('mo');
  await button(tv, 'Allow name: <b>Mo</b>').scrollIntoViewIfNeeded();
  await inspect(tv, 'tv', 'audience-viewers', checks);
  await button(tv, 'Allow name: <b>Mo</b>').click();
  await expect(notice).toBeHidden();
  await button(tv, 'Mute: <b>Mo</b>').click();
  await expect(fan.getByText('The host has muted you, so your name is hidden')).toBeVisible();

  await confirm(tv, 'Remove: <b>Mo</b>', 'Sure?');
  const removed = fan.getByRole('heading', { name: 'The host has removed you' });
  await expect(removed).toBeVisible();
  await fan.reload();
  await expect(removed).toBeVisible();
  // A page that meant to come back would try at once on finding the network again.
  const joins = () => party.requests.filter((url) => url.endsWith(`joinById/${watchCode}`)).length;
  const before = joins();
  await fan.evaluate(() => dispatchEvent(new Event('online')));
  await button(tv, 'Let back in: <b>Mo</b>').click();
  await expect(button(tv, 'Unmute: <b>Mo</b>')).toBeVisible();
  expect(joins()).toBe(before);
  await fan.reload();
  await expect(button(fan, '<b>Mo</b>')).toBeVisible();

  await confirm(tv, 'Close the audience', 'Tap again to send them away');
  await expect(fan.getByRole('heading', { name: 'This audience is closed' })).toBeVisible();
  await inspect(fan, 'phone', 'audience-closed', checks);
  await button(tv, 'Open to an audience').click();
  await expect(button(tv, 'Close the audience')).toBeVisible();
  await button(fan, 'Try again').click();
  await expect(button(fan, '<b>Mo</b>')).toBeVisible();
});
