import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import readme from '../README.md?raw';

it("the README's example prints what its comments say", async () => {
  const [, example] = readme.match(/```js\n(.*?)```/s);
  const promised = [...example.matchAll(/\/\/ prints: (.*)/g)].map(([, line]) => line);
  // The example runs against the source, so that it needs no build.
  const code = example.replace(/'@standoff\/rules(?:\/(\w+))?'/g, (_, game) =>
    JSON.stringify(join(import.meta.dirname, game ? `games/${game}` : '', 'index.ts')),
  );
  const folder = await mkdtemp(join(tmpdir(), 'standoff-readme-'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(async () => {
    log.mockRestore();
    await rm(folder, { recursive: true });
  });

  await writeFile(join(folder, 'example.ts'), code);
  await import(join(folder, 'example.ts'));

  expect(promised).not.toEqual([]);
  expect(log.mock.calls.flat()).toEqual(promised);
});
