import { readFileSync } from 'node:fs';
import { inspect } from './support/inspect.ts';
import { button, expect, PHONE, says, seatOf, standings, TV, test } from './support/party.ts';
import { gather } from './support/tour.ts';

function fixture(name) {
  return JSON.parse(readFileSync(`packages/rules/src/saved/fixtures/${name}.json`, 'utf8'));
}

function choose(page, text) {
  const file = { name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

/** Draws every moment in turn, more quickly than a key could be sent for each. */
function stepToTheEnd(page) {
  return button(page, 'Step forward').evaluate(async (forward) => {
    const steps = Number(document.querySelector('input[type=range]').max);
    for (let step = 0; step < steps; step++) {
      forward.click();
      await Promise.resolve();
    }
  });
}

test('a match is relived from its link over plain HTTP, downloaded, and opened again', async ({
  party,
  baseURL,
}) => {
  const tv = await party.host();
  // Under this name the page has no crypto.subtle.
  party.baseURL = baseURL.replace('127.0.0.1', 'sofa.test');
  const phone = await party.join('Ada');
  party.baseURL = baseURL;
  const [host, ada] = [await party.twinOf(tv, 'host'), await party.twinOf(phone, 'seat')];
  const ben = await party.extra('Ben');
  await host.send({ type: 'setSetting', name: 'target', value: 1 });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  for (const player of [ada, ben]) await player.act({ type: 'lock', move: 'charge' });
  await host.endBeat();
  await ada.send({ type: 'say', line: 'willGuard' });
  await ada.act({ type: 'lock', move: 'blast' });
  await ben.act({ type: 'lock', move: 'charge' });
  await host.endBeat();

  const [page] = await Promise.all([
    phone.context().waitForEvent('page'),
    phone.getByRole('link', { name: 'Replay' }).click(),
  ]);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const secrets = page.getByRole('list', { name: 'Secrets' }).getByRole('listitem');
  await expect(timeline).toHaveValue('0');
  expect(await page.evaluate(() => typeof crypto.subtle)).toBe('undefined');

  await page.keyboard.press('PageDown');
  await expect(page.locator('.bubble')).toHaveText('I’m guarding this one.');
  await page.keyboard.press('ArrowRight');
  await expect(secrets).toHaveText([
    'Ada Has locked Blast Lies: “I’m guarding this one.”',
    'Ben Nothing hidden',
  ]);
  await inspect(page, 'phone', 'replay-duel');

  await button(page, 'The table').click();
  await expect(page.getByRole('main')).not.toContainText(/Blast|Lies/);
  for (const [name, expected] of [
    ['Ben', 'Ada has locked. Choose your move.'],
    ['Ada', /Blast\s*Your move/],
  ]) {
    await page.getByRole('group', { name: 'View' }).getByRole('button').last().click();
    await button(page.getByRole('dialog'), name).click();
    await expect(page.locator('.replay-phone')).toContainText(expected);
  }

  await button(page, 'Falls and bluffs').click();
  await button(page.getByRole('dialog'), 'Ben Is hit').click();
  await expect(page.getByRole('status').first()).toHaveText('Ada hits Ben, who was charging.');
  const { width, height } = await timeline.boundingBox();
  await timeline.click({ position: { x: width - 2, y: height / 2 } });
  await says(page, 'Ada wins');

  await button(page, 'Deal checked').click();
  const { endedAt } = await (
    await fetch(`${baseURL}api/replays/${ada.table.evening.matches[0].replay}`)
  ).json();
  const lastDay = new Date(endedAt + 30 * 86_400_000).toLocaleDateString('en-GB', {
    dateStyle: 'long',
  });
  await expect(page.getByRole('dialog')).toContainText(`works until ${lastDay}`);
  await expect(page.getByRole('dialog')).toContainText('its own randomness is in the seed');
  await inspect(page, 'phone', 'replay-about', { brief: true });
  await page.keyboard.press('Escape');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^standoff-duel-[\d-]+\.json$/);
  await host.send({ type: 'setTheme', theme: 'water' });
  const link = tv.getByRole('link', { name: 'Replay' });
  await expect(link).toHaveAttribute('href', /\?theme=water$/);
  await tv.goto(await link.getAttribute('href'));
  await expect(tv.locator('html')).toHaveAttribute('data-theme', 'water');

  await tv.clock.install();
  await tv.goto('./');
  await tv.getByRole('link', { name: 'Open a saved match' }).click();
  await tv.getByLabel('Choose a file').setInputFiles(await download.path());
  await button(tv, 'Play').click();
  await tv.clock.fastForward(60_000);
  await expect(standings(tv)).toHaveText(['Ada 1 hit', 'Ben 0 hits']);
  await expect(button(tv, 'Play')).toBeVisible();
});

test('the saved match of each game plays to its result, on the stage and on a phone', async ({
  party,
}) => {
  const page = await party.device(TV);
  for (const name of ['duel', 'knockout', 'heist', 'cowboys', 'diplomats', 'jiangju']) {
    const saved = fixture(name);
    await page.goto('replay');
    await choose(page, JSON.stringify(saved));
    const winner = `${saved.seats[saved.result.winners[0]].name} wins`;
    await stepToTheEnd(page);
    await says(page, winner);

    await page.keyboard.press('Home');
    await button(page, 'One seat').click();
    await button(page.getByRole('dialog'), 'Ben').click();
    await expect(page.locator('.replay-phone .phone-layout')).toBeVisible();
    await stepToTheEnd(page);
    await says(page, winner);
  }
});

test('a dead link and a bad file each name their cause, and a doubtful deal is flagged', async ({
  party,
}) => {
  const page = await party.device(PHONE);
  await page.goto(`replay/${'x'.repeat(32)}`);
  await expect(page.getByRole('heading')).toContainText('This replay has expired');
  await expect(page.getByRole('alert')).toContainText('kept for 30 days');
  await inspect(page, 'phone', 'replay-gone', { brief: true });

  const saved = fixture('heist');
  await choose(page, JSON.stringify(saved).slice(0, 900));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await choose(page, JSON.stringify({ ...saved, deals: saved.deals.toReversed() }));
  await expect(page.getByRole('alert')).toContainText('Wrong deal: deal 1');

  const offered = `${saved.proof.commitment}:${'0'.repeat(32)}`;
  await page.evaluate((pair) => localStorage.setItem('standoff.contributions', pair), offered);
  await choose(page, JSON.stringify(saved));
  await button(page, 'Deal in doubt').click();
  await expect(page.getByRole('dialog')).toContainText('it is not in the seed');
});

test('markup, direction marks and long text in a file stay harmless text', async ({ party }) => {
  const saved = fixture('heist');
  const names = ['<img src=x>', '\u202eAda\u202e', 'W'.repeat(5_000), 'عبد الرحمن'];
  const text = `<script>alert(1)</script>\u202e${'W'.repeat(5_000)}`;
  const seats = saved.seats.map((seat, index) => ({ ...seat, name: names[index] }));
  const log = [{ type: 'say', at: 0, seat: 0, words: { text } }, ...saved.log];
  const page = await party.device(TV);
  await page.goto('replay');
  await choose(page, JSON.stringify({ ...saved, seats, log }));
  await button(page, 'Step forward').click();

  await expect(page.locator('.bubble')).toHaveText(`<script>alert(1)</script>${'W'.repeat(55)}`);
  for (const name of ['<img src=x>', 'Ada', 'W'.repeat(12)])
    await expect(seatOf(page, name)).toBeAttached();
  await expect(page.locator('main :is(img, script)')).toHaveCount(0);
  await expect(page.getByRole('main')).not.toContainText('\u202e');
  await inspect(page, 'tv', 'replay-heist');
});

test('a match played with water pistols keeps them in its downloaded file', async ({ party }) => {
  const { tv, host, players } = await gather(party, {
    game: 'duel',
    seats: 2,
    settings: { target: 1 },
    theme: 'water',
    names: ['Ada', 'Ben'],
  });
  await host.sendNow({ type: 'start' });
  for (const move of ['charge', 'blast']) {
    await players[0].act({ type: 'lock', move });
    await players[1].act({ type: 'lock', move: 'charge' });
    await host.endBeat();
  }
  await tv.goto(await tv.getByRole('link', { name: 'Replay' }).getAttribute('href'));
  const [download] = await Promise.all([
    tv.waitForEvent('download'),
    tv.getByRole('link', { name: 'Download' }).click(),
  ]);

  await tv.goto('./replay');
  await tv.getByLabel('Choose a file').setInputFiles(await download.path());
  await expect(tv.getByText('Charge, guard or squirt?').first()).toBeVisible();
  await expect(tv.locator('html')).toHaveAttribute('data-theme', 'water');
});
