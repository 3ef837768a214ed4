import { inspect } from './support/inspect.ts';
import { button, expect, PHONE, test } from './support/party.ts';
import { gather } from './support/tour.ts';

const lessons = {
  duel: { game: 'duel', seats: 2 },
  heist: { game: 'heist', seats: 3 },
  cowboys: { game: 'cowboys', seats: 3 },
  'two cowboys': { game: 'cowboys', seats: 2, settings: { lives: 4, brisk: true } },
  'ghost cowboys': { game: 'cowboys', seats: 3, settings: { lives: 2, ghosts: true } },
  diplomats: { game: 'diplomats', seats: 4 },
  'ghost diplomats': { game: 'diplomats', seats: 4, settings: { ghosts: true } },
  fast: { game: 'jiangju', seats: 3 },
  full: { game: 'jiangju', seats: 5, settings: { mode: 'full' } },
  story: { game: 'jiangju', seats: 5, settings: { mode: 'story' } },
};

for (const [name, table] of Object.entries(lessons)) {
  test(`every picture in the lesson of ${name} can be read`, async ({ party }) => {
    const { tv, phone, host } = await gather(party, table);
    await host.sendNow({ type: 'start', teach: true });
    await expect(tv.getByRole('figure').first()).toBeVisible();
    await inspect(tv, 'tv', `lesson-${name}`, { axe: false });
    const count = await tv.getByRole('figure').count();
    for (let number = 1; number <= count; number++) {
      await expect(phone.locator('figcaption')).toHaveText(new RegExp(`^${number} `));
      await inspect(phone, 'phone', `lesson-${name}-${number}`, { axe: false, narrow: true });
      await button(phone, /^(Next|Got it)$/).click();
    }
  });
}

test('a replay of each game can be read on a phone', async ({ party }) => {
  const page = await party.device(PHONE);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const checks = { axe: false };
  for (const name of ['duel', 'knockout', 'heist', 'cowboys', 'diplomats', 'jiangju']) {
    await page.goto('replay');
    const saved = `packages/rules/src/saved/fixtures/${name}.json`;
    await page.locator('input[type=file]').setInputFiles(saved);
    const last = Number(await timeline.getAttribute('max'));
    await timeline.fill(`${Math.floor(last / 2)}`);
    await inspect(page, 'phone', `replay-${name}`, checks);

    await button(page, 'One seat').click();
    await button(page.getByRole('dialog'), 'Ben').click();
    await inspect(page, 'phone', `replay-${name}-seat`, { ...checks, narrow: true });
    await timeline.fill(`${last}`);
    await inspect(page, 'phone', `replay-${name}-result`, { ...checks, brief: true });
  }
});
