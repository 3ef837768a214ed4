// A sixth and a seventh game, made in a copy of the checkout: one as it comes, and one by the tutorial.
import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../scripts/lib/run.mjs';
import { tutorialFiles } from '../scripts/lib/tutorial.mjs';
import { inspect } from './support/inspect.ts';
import { test } from './support/own-server.ts';
import { button, expect, PHONE, standings, TV } from './support/party.ts';
import { tapToTheEnd } from './support/tapping.ts';

const notCopied = ['.git', '.releases', 'dist', 'node_modules', 'test-results'];

function copyOfCheckout(party) {
  const copy = mkdtempSync(join(tmpdir(), 'standoff-new-game-'));
  party.cleanUps.push(() => rmSync(copy, { recursive: true, force: true, maxRetries: 5 }));
  cpSync(root, copy, { recursive: true, filter: (path) => !notCopied.includes(basename(path)) });
  return copy;
}

test('new-game and the tutorial each give a game that passes its checks and can be played', async ({
  party,
  server,
}) => {
  test.setTimeout(900_000);
  const cwd = copyOfCheckout(party);
  const run = (command) => promisify(exec)(command, { cwd });
  await run('git init --quiet && npm run new-game lucky && npm run new-game parcel');
  for (const [path, code] of tutorialFiles()) writeFileSync(join(cwd, path), code);
  await run('npx biome check --error-on-warnings');
  await run('npx tsc -p packages/rules && npx tsc -p apps/web');
  const { stdout } = await run('npx vitest run games/lucky games/parcel games/facts --no-color');
  expect(stdout).toMatch(/Test Files +3 passed/);
  await run('npm run build -- web server');
  server.program = join(cwd, 'dist/standoff.js');
  server.webDir = join(cwd, 'dist/web');
  await server.start();

  party.newcomers = true;
  for (const [title, firstMove] of [
    ['Lucky', 'Pick 4'],
    ['Special Delivery', 'Send to Rusty'],
  ]) {
    const phone = await party.device(PHONE);
    await phone.goto('./');
    await phone.getByRole('link', { name: new RegExp(`^${title}`) }).click();
    await expect(button(phone, 'Got it')).toBeVisible();
    party.code = new URL(phone.url()).pathname.slice(1);
    const host = await party.twinOf(phone, 'host');
    await host.send({ type: 'setTempo', pace: 'untimed' });
    await button(phone, 'Got it').click();
    await expect(button(phone, firstMove)).toBeVisible();
    await inspect(phone, 'phone', `new-${title}`, { brief: true });

    await server.kill();
    await server.start();
    const hostAgain = await party.twinOf(phone, 'host');
    await expect.poll(() => hostAgain.table.match.clock).toHaveProperty('origin');
    await button(phone, firstMove).click();
    const tv = await party.device(TV);
    await tv.goto(`${party.code}/display`);
    await expect(tv.getByRole('heading', { name: title, level: 1 })).toBeVisible();
    await inspect(tv, 'tv', `new-${title}`, { brief: true });
    await tv.close();

    await tapToTheEnd(hostAgain, [phone]);
    await expect(standings(phone)).toHaveCount(5);
    await inspect(phone, 'phone', `new-${title}-curtain`, { brief: true });
    await phone.goto(await phone.getByRole('link', { name: 'Replay' }).getAttribute('href'));
    await expect(phone.getByRole('heading', { name: title, level: 1 })).toBeVisible();
  }
});
