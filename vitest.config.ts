import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig } from 'vitest/config';

const all = ['{packages,apps}/*/{src,test,build}/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'];
/** These run a server, or replace something global. The rest share a process and what it has compiled. */
const isolated = [
  'apps/server/test/*.test.ts',
  'apps/server/src/{colyseus,redis,store}/*.test.ts',
  'apps/web/src/{connection,sound}/*.test.ts',
  'apps/web/src/locales/catalogue.test.ts',
  'apps/web/test/{stage,tiebreak}.test.tsx',
  'packages/rules/src/saved/versions.test.ts',
];

export default defineConfig({
  ssr: { resolve: { conditions: ['standoff-source', 'module', 'node'] } },
  test: {
    tags: [{ name: 'long', description: 'Slow, or needs Redis, nginx or the registry.' }],
    projects: [
      { extends: true, test: { name: 'isolated', include: isolated } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: all,
          exclude: [...defaultExclude, ...isolated],
          isolate: false,
        },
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
