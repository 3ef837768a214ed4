import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { type Contestant, contestants } from './contestants.ts';

const partNames = ['duels', 'rooms', 'crowd', 'mix', 'large', 'fairness', 'screens'] as const;
type PartName = (typeof partNames)[number];
const usualParts = ['duels', 'rooms', 'crowd', 'mix'] as const;

export const usage = `\
Usage: npm run bench -- [options] [PART...]

Parts: ${partNames.join(', ')}. With none named, the first four run.

  --json            print every measurement as JSON
  --check           exit with 1 if a "must reach" is missed
  --publish         rewrite these parts' figures, and the chart, in docs/
  --short           take fewer turns
  --peers A,B       in duels, only these of: ${contestants.slice(1).join(', ')}
  --profile FILE    in duels, mix or large, save a CPU profile of Standoff's server`;

export interface Options {
  readonly parts: readonly PartName[];
  readonly servers: readonly Contestant[];
  readonly json: boolean;
  readonly check: boolean;
  readonly publish: boolean;
  readonly short: boolean;
  readonly profile: string | undefined;
}

/** Throws an error that says what is wrong. */
export function readOptions(args: string[]): Options {
  const flag = { type: 'boolean', default: false } as const;
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { json: flag, check: flag, publish: flag, short: flag, peers: text, profile: text },
  });
  const { peers, profile, ...flags } = values;
  if (flags.publish && (flags.short || peers || profile)) {
    throw new Error('--publish needs whole runs: leave out --short, --peers and --profile');
  }
  return {
    ...flags,
    parts: positionals.length > 0 ? chosen(partNames, positionals) : usualParts,
    servers: peers ? chosen(contestants, ['standoff', ...peers.split(',')]) : contestants,
    profile: profile && resolve(profile),
  };
}

function chosen<Name extends string>(known: readonly Name[], names: string[]): Name[] {
  const unknown = names.find((name) => !known.includes(name as Name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${known.join(', ')}`);
  return known.filter((name) => names.includes(name));
}
