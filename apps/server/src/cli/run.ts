import { InputError } from '@standoff/rules';
import manifest from '../../../../package.json' with { type: 'json' };
import { complain, exitCodes, print, type Subcommand } from './usage.ts';

/** Each is loaded only when it is used, so that none waits for the server or needs SQLite. */
const subcommands = new Map<string, () => Promise<Subcommand>>([
  ['script', async () => (await import('./script.ts')).script],
  ['simulate', async () => (await import('./simulate.ts')).simulate],
  ['solve', async () => (await import('./solve.ts')).solve],
  ['verify', async () => (await import('./verify.ts')).verify],
]);

/** Runs the `standoff` command, and gives its exit code. A server goes on running afterwards. */
export async function run(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(error.message);
    return exitCodes.badInput;
  }
}

async function dispatch(args: string[]): Promise<number> {
  if (hasFlag(args, '--version', '-v')) {
    print(manifest.version);
    return exitCodes.ok;
  }
  const [name, ...rest] = args;
  if (name === undefined || name.startsWith('-')) return runServer(args);

  const subcommand = await subcommands.get(name)?.();
  if (!subcommand) {
    const known = [...subcommands.keys()].join(', ');
    throw new InputError(
      `unknown command ${JSON.stringify(name)}; give none to serve, or one of: ${known}`,
    );
  }
  if (!hasFlag(rest, '--help', '-h')) return subcommand.run(rest);
  print(subcommand.help);
  return exitCodes.ok;
}

async function runServer(args: string[]): Promise<number> {
  const { serve, serveHelp } = await import('./serve.ts');
  if (hasFlag(args, '--help', '-h')) print(await mainHelp(serveHelp));
  else await serve(args);
  return exitCodes.ok;
}

function hasFlag(args: string[], ...spellings: string[]): boolean {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  return flags.some((flag) => spellings.includes(flag));
}

async function mainHelp(serveHelp: string): Promise<string> {
  const lines = [
    'Usage: standoff [OPTIONS]',
    '',
    'Serves the games, and prints the address that phones should open.',
    '',
    serveHelp,
    '',
    'Other commands, each with its own --help:',
  ];
  for (const [name, load] of subcommands) {
    lines.push(`  standoff ${name.padEnd(12)}${(await load()).summary}`);
  }
  return [...lines, '  standoff --version   print the version'].join('\n');
}
