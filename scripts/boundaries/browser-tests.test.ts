import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from '../lib/run.mjs';

const read = (file) => readFileSync(join(root, 'e2e', file), 'utf8');
const files = readdirSync(join(root, 'e2e'), { recursive: true }).filter((file) =>
  file.endsWith('.ts'),
);

it('no browser test swallows a failure', () => {
  expect(files.filter((file) => /\.catch\(|\bcatch \{/.test(read(file)))).toEqual([]);
});
