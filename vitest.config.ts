import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

const all = ['{packages,apps}/*/{src,test,build}/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'];
/** These touch nothing global, so they can share a process and what it has already compiled. */
const pure = ['packages/*/src/**/*.test.ts', 'apps/server/src/table/*.test.ts'];

export default defineConfig({
  ssr: { resolve: { conditions: ['standoff-source', 'module', 'node'] } },
  test: {
    projects: [
      { extends: true, test: { name: 'pure', include: pure, isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: all, exclude: [...defaultExclude, ...pure] },
      },
    ],
    // One more than the cores, since the server's tests spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Reducers make short-lived objects, and a larger nursery collects them less often.
    execArgv: ['--max-semi-space-size=64'],
    // A guard against hangs, roomy enough for a busy two-core machine.
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
