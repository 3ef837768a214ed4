#!/usr/bin/env node
import '../../../scripts/lib/check-node.mjs';

// Imported only now, since an old Node might fail on them before the check above has run.
const { handleWriteErrors } = await import('./cli/output.ts');
const { run } = await import('./cli/run.ts');

handleWriteErrors();
await run(process.argv.slice(2));
