import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test as base, expect } from '@playwright/test';
import { freePort } from '../scripts/lib/free-port.mjs';

async function printedAddress(output) {
  for await (const line of createInterface(output)) {
    if (line.startsWith('Workbench: ')) return line.slice('Workbench: '.length);
  }
  throw new Error('the dev server ended without printing the address of the workbench');
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  address: async ({}, use, testInfo) => {
    const flags = ['--port', `${await freePort()}`, '--data-dir', testInfo.outputPath('data')];
    const dev = spawn(process.execPath, ['scripts/dev.mjs', ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const exited = once(dev, 'exit');
    await use(await printedAddress(dev.stdout));
    dev.kill();
    await exited;
  },
});

test('the workbench plays a duel, steps back, and saves a script', async ({ page, address }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const move = (seat, name) =>
    page.getByRole('region', { name: `Seat ${seat}` }).getByRole('button', { name });
  const log = page.getByRole('list', { name: 'Log' }).getByRole('listitem');
  const stage = page.getByRole('region', { name: 'Stage' });

  await page.goto(`${address}?game=duel`);
  await page.getByLabel('target').selectOption('1');
  await page.getByLabel('Player in seat 1').selectOption('person');
  await expect(page).toHaveURL(/players=person,person&set.target=1/);
  await page.reload();

  await move(0, /^Blast/).press('Enter');
  await expect(page.getByRole('alert')).toContainText('needsEnergy');
  await move(0, /^Charge/).click();
  await move(1, /^Charge/).click();
  await button('Run').click();
  await expect(log.nth(3)).toContainText('deadline');
  await button('Pause').click();
  // However late the pause came, this is the start of the second round.
  await log.nth(3).click();

  await move(0, /^Blast/).click();
  await move(1, /^Guard/).click();
  await button('Back').click();
  await expect(log.last()).toContainText('guard');
  await move(1, /^Charge/).click();
  await expect(log).toHaveText([/start/, /charge/, /charge/, /deadline/, /blast/, /charge/]);
  await button('To end').click();
  await expect(stage).toContainText('Rusty wins');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Save script').click(),
  ]);
  const args = ['dist/standoff.js', 'script', await download.path()];
  const result = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  expect(result).toEqual({ over: true, winners: [0], scores: [1, 0], refused: [] });
});

test('the built client holds nothing of the workbench', () => {
  const files = readdirSync('dist/web', { recursive: true }).filter((file) =>
    /\.(html|js|css)$/.test(file),
  );
  const mentions = (file) => /workbench/i.test(file + readFileSync(join('dist/web', file), 'utf8'));
  expect(files).toContain('index.html');
  expect(files.filter(mentions)).toEqual([]);
});
