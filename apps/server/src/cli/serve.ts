import { InputError } from '@standoff/rules';
import type { Command } from 'commander';
import { addServeOptions, readServeOptions } from './serve-options.ts';

/** With no other command, `standoff` serves. */
export function serveByDefault(program: Command): void {
  addServeOptions(program)
    .description('Serves the games, and prints the address and a QR code for phones.')
    // Commander would only say that there are too many arguments.
    .allowExcessArguments()
    .action(async () => {
      const [word] = program.args;
      if (word !== undefined) {
        const known = program.commands.map((command) => command.name()).join(', ');
        throw new InputError(`unknown command '${word}'; give none to serve, or one of: ${known}`);
      }
      const options = readServeOptions(program);
      // Imported late, so that the other commands start quickly and do not need SQLite.
      const { runServer } = await import('./run-server.ts');
      await runServer(options);
    });
}
