import { differences, InputError, parseScript, runScript } from '@standoff/rules';
import { readText, sourceOf } from './input-file.ts';
import { type Entry, splitScripts } from './script-split.ts';
import { complain, exitCodes, print, readArgs, type Subcommand } from './usage.ts';

export const script: Subcommand = {
  summary: 'play scripted matches, without a server',
  help: `Usage: standoff script FILE

Plays each script in FILE, and prints its result as one line of JSON.
FILE holds one script, several in a row (JSON Lines) or an array of them.
A FILE of - is standard input.

A script:
  { "game": "GAME", "seats": 2, "settings": {}, "deals": [],
    "steps": [{ "type": "timeout" }], "expect": { "over": false } }

Exit code:
  0  every script was played, and gave what it expects
  1  a result differs from its script's "expect"
  2  FILE or one of its scripts is faulty; the other scripts are still played`,

  async run(args) {
    const { positionals } = readArgs({ args, allowPositionals: true });
    const [file] = positionals;
    if (!file || positionals.length > 1) {
      throw new InputError('script takes one FILE, or - for standard input');
    }
    const source = sourceOf(file);
    const entries = splitScripts(await readText(file));
    if (entries.length === 0) throw new InputError(`${source}: holds no script`);

    let worst: number = exitCodes.ok;
    for (const entry of entries) {
      worst = Math.max(worst, play(entry, `${source}, line ${entry.line}`));
    }
    return worst;
  },
};

function play(entry: Entry, place: string): number {
  try {
    if ('fault' in entry) throw new InputError(entry.fault);
    const parsed = parseScript(entry.value);
    const result = runScript(parsed);
    print(JSON.stringify(result));
    const surprises = differences(parsed, result);
    if (surprises.length === 0) return exitCodes.ok;
    const name = parsed.name ? ` (${JSON.stringify(parsed.name)})` : '';
    complain(`${place}${name}: ${surprises.join('; ')}`);
    return exitCodes.failed;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    complain(`${place}: ${error.message}`);
    return exitCodes.badInput;
  }
}
