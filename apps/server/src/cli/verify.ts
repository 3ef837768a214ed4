import {
  InputError,
  readSavedMatch,
  type SavedMatch,
  SavedMatchError,
  savedMatchLimits,
  verifyMatch,
} from '@standoff/rules';
import type { Command } from 'commander';
import { columns } from './format.ts';
import { fileLabel, readText } from './input-file.ts';
import { exitCodes, fail, print } from './output.ts';

const description = `\
Plays a saved match again, and checks that the server's seed fits its commitment, \
that the deals come from the seed, and that the moves give the result.`;

const moreHelp = `
This shows only that the file agrees with itself. On each device that played, the replay
page also checks the commitment and that device's randomness against what it kept.

Exit code:
  0  the match is sound
  1  its seed, a deal, its log or its result is wrong; the message says which
  2  FILE cannot be read as a saved match`;

export function addVerifyCommand(program: Command): void {
  const limit = `${savedMatchLimits.bytes / 2 ** 20} MiB`;
  program
    .command('verify')
    .summary("check a saved match's seed, deals and result")
    .description(description)
    .argument('<FILE>', `a download from a replay page, up to ${limit}; - is standard input`)
    .addHelpText('after', moreHelp)
    .action(verify);
}

async function verify(file: string): Promise<void> {
  const saved = await readMatch(file);
  const verdict = verifyMatch(saved);
  if (verdict.ok) print(report(saved));
  else fail(`${fileLabel(file)}: ${verdict.message}`, exitCodes.failed);
}

async function readMatch(file: string): Promise<SavedMatch> {
  try {
    return readSavedMatch(await readText(file, savedMatchLimits.bytes));
  } catch (error) {
    if (!(error instanceof SavedMatchError)) throw error;
    throw new InputError(`${fileLabel(file)}: ${error.message}`);
  }
}

/** The names are already safe to print. They come last, since wide characters would upset a column. */
function report({ game, seats, result, proof, deals, log }: SavedMatch): string {
  const rows = seats.map((_, seat) => [
    `${seat}`,
    proof.contributions[seat] ?? 'none',
    result.winners.includes(seat) ? 'yes' : 'no',
    `${result.scores[seat]}`,
  ]);
  const names = ['name', ...seats.map(({ name, bot }) => (bot ? `${name} (bot)` : name))];
  const table = columns([['seat', 'randomness', 'won', 'score'], ...rows])
    .split('\n')
    .map((line, row) => `${line}  ${names[row]}`);
  const unmixed = proof.contributions.every((contribution) => contribution === null);
  return [
    `Verified: the seed, the deals and the result of this match of ${game} agree.`,
    `Deals: ${deals.length}. Log entries: ${log.length}.`,
    `Commitment: ${proof.commitment}`,
    '',
    ...table,
    ...(unmixed ? ['', 'No device added randomness, so the server alone chose the seed.'] : []),
  ].join('\n');
}
