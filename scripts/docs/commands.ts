import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'shell-quote';
import { usage as benchUsage } from '../../apps/bench/src/options.ts';
import { runCommand } from '../../apps/server/test/command.ts';
import { readManifest, root } from '../lib/run.mjs';
import { read } from './files.ts';
import { nodesOf } from './markdown.ts';

const { scripts, packageManager } = readManifest('.');
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);
const flagsInHelp = (help: string) => matches(help, /^ {2}(?:-\w, )?(--[\w-]+)/gm);

/** The flags of `standoff`, under '', and of each of its commands, as `--help` lists them. */
async function standoffFlags() {
  const { out } = await runCommand(['--help']);
  const flags = new Map([['', flagsInHelp(out)]]);
  for (const name of matches(out.split('Commands:')[1], /^ {2}(\w+)/gm)) {
    flags.set(name, flagsInHelp((await runCommand([name, '--help'])).out));
  }
  return flags;
}

/** The flags of an npm script. Importing a script would run it. */
function flagsOfScript(name: string) {
  const [, file] = scripts[name].split(' ');
  if (file === 'scripts/bench.mjs') return flagsInHelp(benchUsage);
  if (name === 'test') {
    const { stderr } = spawnSync(process.execPath, [file, '--help'], { cwd: root });
    return matches(String(stderr), /(--\w[\w-]*)/g);
  }
  // The options that it gives to `parseArgs`.
  return matches(read(file), /([\w-]+)'?: \{ type: '(?:string|boolean)'/g).map((it) => `--${it}`);
}

const standoff = await standoffFlags();
const npmScripts = new Map(Object.keys(scripts).map((name) => [name, flagsOfScript(name)]));
const everyFlag = [...standoff.values(), ...npmScripts.values()].flat();

function linesOf({ type, lang, value }): string[] {
  // With a bracket it is code, such as CSS's `var(--name)`, and no command.
  if (type === 'inlineCode') return value.includes('(') ? [] : [value];
  if (lang === 'console') return matches(value, /^\$ (.*)/gm);
  return lang === 'sh' ? value.replaceAll('\\\n', ' ').split('\n') : [];
}

/** The words of each command in a page's shell blocks. Anything in backticks counts as one too. */
export function commandsIn(markdown: string): string[][] {
  const commands = [];
  for (const line of nodesOf(markdown, 'inlineCode', 'code').flatMap(linesOf)) {
    commands.push([]);
    // Anything but a word is an operator, a pattern or a comment. Variables stay as written.
    for (const token of parse(line, (name) => `$${name}`)) {
      if (typeof token !== 'string') commands.push([]);
      else if (commands.at(-1).length > 0 || !/^\w+=/.test(token)) commands.at(-1).push(token);
    }
  }
  return commands.filter((words) => words.length > 0);
}

function unknownFlags(words: string[], known: string[]) {
  return words.filter((word) => /^--\w/.test(word) && !known.includes(word.split('=')[0]));
}

function unknownToStandoff(args: string[]) {
  const name = /^\w/.test(args[0] ?? '') ? args[0] : '';
  return standoff.has(name) ? unknownFlags(args, standoff.get(name)) : [name];
}

function unknownToScript(name: string, args: string[]) {
  if (!npmScripts.has(name)) return [name];
  // npm keeps for itself any flag that comes before `--`.
  const split = args.includes('--') ? args.indexOf('--') : args.length;
  const passed = args.slice(split + 1);
  return [
    ...unknownFlags(args.slice(0, split), []),
    ...(name === 'start' ? unknownToStandoff(passed) : unknownFlags(passed, npmScripts.get(name))),
  ];
}

function unknownIn(words: string[]): string[] {
  const [program, first, ...rest] = words;
  if (program.startsWith('--')) return unknownFlags(words, everyFlag);
  if (program === 'standoff') return unknownToStandoff(words.slice(1));
  if (program === 'node' && first === 'dist/standoff.js') return unknownToStandoff(rest);
  if (program === 'npm' && first === 'run') return unknownToScript(rest[0], rest.slice(1));
  if (program === 'npm' && ['start', 'test'].includes(first)) return unknownToScript(first, rest);
  if (program === 'npx' && first !== packageManager) {
    return existsSync(join(root, 'node_modules/.bin', first)) ? [] : [first];
  }
  return [];
}

/** The scripts, tools, `standoff` commands and flags that a page names, and that do not exist. */
export function unknownCommands(markdown: string): string[] {
  return commandsIn(markdown).flatMap(unknownIn);
}
