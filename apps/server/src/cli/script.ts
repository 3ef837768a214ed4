import { differences, explainScript, InputError, parseScript, type Script } from '@standoff/rules';
import type { Command } from 'commander';
import { fileLabel, readText } from './input-file.ts';
import { exitCodes, fail, print, warn } from './output.ts';
import { splitScripts } from './script-split.ts';

const MAX_MIB = 16;

const moreHelp = `
A script:
  { "game": "GAME", "seats": 2, "settings": {}, "deals": [],
    "steps": [{ "type": "timeout" }], "expect": { "over": false } }

Standard error says why a step was refused, unless the script expects that.

Exit code:
  0  every script was played, and gave what it expects
  1  a result differs from its script's "expect"
  2  FILE or one of its scripts is faulty; the other scripts are still played`;

interface Options {
  readonly explain?: boolean;
}

export function addScriptCommand(program: Command): void {
  program
    .command('script')
    .summary('play scripted matches, without a server')
    .description('Plays each script in FILE, and prints its result as one line of JSON.')
    .argument(
      '<FILE>',
      `one script, several in a row or an array, up to ${MAX_MIB} MiB; - is standard input`,
    )
    .option('--explain', 'say why each step was refused, even if the script expects it')
    .addHelpText('after', moreHelp)
    .action(playFile);
}

async function playFile(file: string, options: Options): Promise<void> {
  const label = fileLabel(file);
  const text = await readText(file, MAX_MIB * 2 ** 20);
  // Bytes that are not text come out as these two characters.
  if (text.includes('\0') || text.includes('\ufffd')) {
    throw new InputError(`${label}: is not text in UTF-8, or in UTF-16 with a byte-order mark`);
  }
  if (!text.includes('{')) throw new InputError(`${label}: holds no script`);

  for (const entry of splitScripts(text.replace(/\r+\n|\r/g, '\n'))) {
    const place = `${label}, line ${entry.line}`;
    try {
      if ('fault' in entry) throw new InputError(entry.fault);
      play(parseScript(entry.value), place, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fail(`${place}: ${error.message}`, exitCodes.badInput);
    }
  }
}

function play(script: Script, place: string, { explain }: Options): void {
  const { result, refusals } = explainScript(script);
  print(JSON.stringify(result));

  const label = script.name ? `${place} (${JSON.stringify(script.name)})` : place;
  const expected = new Set(explain ? [] : script.expect?.refused);
  for (const { index, step, reason } of refusals.filter(({ index }) => !expected.has(index))) {
    const move = step.seat === undefined ? step.type : `${step.type} by seat ${step.seat}`;
    warn(`${label}: step ${index} (${move}) was refused: ${reason}`);
  }
  const surprises = differences(script, result);
  if (surprises.length > 0) fail(`${label}: ${surprises.join('; ')}`, exitCodes.failed);
}
