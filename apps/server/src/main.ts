#!/usr/bin/env node
import { run } from './cli/run.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (error.code !== 'EPIPE') throw error;
  });
}

// Not `process.exit`, which would drop output that a pipe has yet to take, and stop the server.
process.exitCode = await run(process.argv.slice(2));
