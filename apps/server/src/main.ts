#!/usr/bin/env node
import { run } from './cli/run.ts';
import { complain, exitCodes } from './cli/usage.ts';

// Output that cannot be written must not crash a command, least of all a running server.
process.stderr.on('error', () => {});
process.stdout.on('error', () => {});
process.stdout.once('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') return;
  complain(`cannot write to standard output: ${error.message}`);
  process.exitCode = exitCodes.failed;
});

const exitCode = await run(process.argv.slice(2));
// Not `process.exit`, which would drop output that a pipe has yet to take, and stop the server.
process.exitCode ||= exitCode;
