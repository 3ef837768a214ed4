import { InputError } from '@standoff/rules';
import { Command, CommanderError } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { exitCodes, fail } from './output.ts';
import { addScriptCommand } from './script.ts';
import { serveByDefault } from './serve.ts';
import { addSimulateCommand } from './simulate.ts';
import { addSolveCommand } from './solve.ts';
import { addVerifyCommand } from './verify.ts';

/** Runs the `standoff` command, and sets the exit code. A server goes on running afterwards. */
export async function run(args: string[]): Promise<void> {
  const program = new Command('standoff')
    .enablePositionalOptions()
    // Commander throws instead of printing, so that every fault is reported below in one way.
    .exitOverride()
    .configureOutput({ outputError: () => {} });
  addScriptCommand(program);
  addSimulateCommand(program);
  addSolveCommand(program);
  addVerifyCommand(program);
  serveByDefault(program);
  for (const command of [program, ...program.commands]) {
    command.version(manifest.version, '-v, --version');
  }

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError || error instanceof InputError)) throw error;
    // This is how --help and --version end.
    if (error instanceof CommanderError && error.exitCode === 0) return;
    fail(error.message.replace(/^error: /, ''), exitCodes.badInput);
  }
}
