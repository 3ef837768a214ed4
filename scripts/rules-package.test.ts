// @module-tag long
import { exec, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { gameIds } from '../packages/rules/src/index.ts';
import { nodesOf } from './docs/markdown.ts';
import { binOf, root } from './lib/run.mjs';
import { userEnv } from './lib/user-env.ts';

const source = join(root, 'packages/rules');
const read = (...path) => readFileSync(join(...path), 'utf8');
const examples = nodesOf(read(source, 'README.md'), 'code')
  .filter(({ lang }) => lang !== 'sh')
  .map(({ value, position }) => ({ code: value, line: position.start.line }));
const entries = ['', '/bots', ...gameIds.map((id) => `/${id}`)].map(
  (end) => `@standoff/rules${end}`,
);

let project: string;

// The time allows for an empty npm cache.
beforeAll(async () => {
  project = mkdtempSync(join(tmpdir(), 'standoff-rules-'));
  const shell = (command, cwd) => promisify(exec)(command, { cwd, env: userEnv });
  // So that the pack has to build it.
  rmSync(join(source, 'dist'), { recursive: true, force: true });
  await shell(`npm pack ./packages/rules --pack-destination "${project}"`, root);
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await shell(`npm install --prefer-offline --no-audit --no-fund ./${tarball}`, project);
}, 600_000);
afterAll(() => rmSync(project, { recursive: true, force: true, maxRetries: 5 }));

function node(...args) {
  const options = { cwd: project, env: userEnv, encoding: 'utf8' };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status, stdout, stderr };
}

function run(code) {
  writeFileSync(join(project, 'example.js'), code);
  return node('example.js');
}

/** Checks the package's own declarations too, since `skipLibCheck` is off. */
function typeCheck(code, module = 'nodenext') {
  const compilerOptions = { module, target: 'es2023', strict: true, noEmit: true, types: [] };
  const config = { compilerOptions, files: ['consumer.ts'] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
  writeFileSync(join(project, 'consumer.ts'), code);
  return node(binOf('typescript'), '--pretty', 'false');
}

const consumer = `
import { advance, isRefusal, seedFrom, startMatch } from '@standoff/rules';
import { duel } from '@standoff/rules/duel';

const tempo = { pace: 'normal', narrator: 'automatic' } as const;
const { match } = startMatch(duel, { seats: 2, settings: {}, seed: seedFrom('types'), tempo });
const result = advance(match, { type: 'expire', at: 0 });
export const round: number = isRefusal(result) ? 0 : duel.publicView(result.match.state).round;
`;

it('ships its build, its README and the project’s licence, and no tests', () => {
  const installed = join(project, 'node_modules/@standoff/rules');
  expect(readdirSync(installed).toSorted()).toEqual([
    'LICENSE',
    'README.md',
    'dist',
    'package.json',
  ]);
  expect(read(installed, 'LICENSE')).toBe(read(root, 'LICENSE'));
  const files = readdirSync(installed, { recursive: true });
  expect(files.filter((file) => /\.test\.|testing|fixtures/.test(file))).toEqual([]);
});

it('every entry point loads in plain Node', () => {
  const imports = entries.map((entry) => `import '${entry}';`).join('\n');
  expect(run(imports)).toEqual({ status: 0, stdout: '', stderr: '' });
});

it.each(examples)('the README’s example at line $line prints what its comments say', ({ code }) => {
  const promised = [...code.matchAll(/\/\/ prints: (.*)/g)].map(([, line]) => `${line}\n`);
  expect(promised).not.toEqual([]);
  expect(run(code)).toEqual({ status: 0, stdout: promised.join(''), stderr: '' });
});

it.each(['nodenext', 'preserve'])('every entry point has types, with module %s', (module) => {
  const exports = entries.map((entry, index) => `export * as entry${index} from '${entry}';`);
  expect(typeCheck(consumer + exports.join('\n'), module)).toMatchObject({ status: 0, stdout: '' });
});

it.each([
  ['an unknown pace', "pace: 'normal'", "pace: 'hasty'", /TS2322.*hasty/s],
  ['a field that the view lacks', ').round', ').seed', /TS2339.*'seed'/],
  ['a result that may be a refusal', 'isRefusal(result) ? 0 : ', '', /TS2339.*'match'/],
])('%s is a type error', (_, right, wrong, error) => {
  expect(typeCheck(consumer.replace(right, wrong)).stdout).toMatch(error);
});
