import { cpus, totalmem, type } from 'node:os';
import { type Options, readOptions, usage } from './options.ts';
import { measureDuels } from './parts/duels.ts';
import { measureFairness } from './parts/fairness.ts';
import { measureLargeTable } from './parts/large-table.ts';
import { measureManyRooms } from './parts/many-rooms.ts';
import { measureCrowd, measureMix } from './parts/real-work.ts';
import { publish, toJson } from './report/publish.ts';
import { sectionsOf } from './report/sections.ts';
import { allTargets, missesOf } from './report/targets.ts';
import type { Results } from './results.ts';

const LONGEST_MS = 590_000;

const parts = {
  duels: measureDuels,
  rooms: measureManyRooms,
  crowd: measureCrowd,
  mix: measureMix,
  large: measureLargeTable,
  fairness: measureFairness,
  // Playwright is large, and would weigh on the process that times the other parts.
  screens: async (options: Options) => (await import('./parts/screens.ts')).measureScreens(options),
};

function optionsOrExit(): Options {
  try {
    return readOptions(process.argv.slice(2));
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

function describeMachine(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const cores = `${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  return `${cores} with ${memory}, ${type()}, Node ${process.versions.node}`;
}

const options = optionsOrExit();
const results: Results = { machine: describeMachine() };

function report(isComplete: boolean): void {
  const misses = missesOf(results);
  const text = options.json
    ? toJson({ ...results, targets: allTargets(results), misses })
    : `${sectionsOf(results)
        .map(([, section]) => section)
        .join('\n\n')}\n`;
  for (const miss of misses) console.error(`Missed: ${miss}`);
  const hasFailed = !isComplete || (options.check && misses.length > 0);
  process.stdout.write(text, () => process.exit(hasFailed ? 1 : 0));
}

// Exiting, unlike dying of a signal, ends the servers and removes their data.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
setTimeout(() => {
  console.error('Out of time: this machine is too busy. Name fewer parts, or use --short.');
  report(false);
}, LONGEST_MS);

for (const name of options.parts) {
  console.error(`» Measuring ${name}`);
  Object.assign(results, { [name]: await parts[name](options) });
  if (options.publish) publish(results);
}
report(true);
