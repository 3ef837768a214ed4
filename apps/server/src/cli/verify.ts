import {
  checkSavedMatchSize,
  InputError,
  readSavedMatch,
  type SavedMatch,
  SavedMatchError,
  savedMatchLimits,
  verifyMatch,
} from '@standoff/rules';
import { decode, readBytes, sourceOf } from './input-file.ts';
import { columns } from './report.ts';
import { complain, exitCodes, print, readArgs, type Subcommand } from './usage.ts';

export const verify: Subcommand = {
  summary: "check a saved match's seed, deals and result",
  help: `Usage: standoff verify FILE

Plays a match that was downloaded from its replay page again, and checks that the server's
seed fits its commitment, that the deals come from the seed, and that the moves give the result.
A FILE of - is standard input.

The file vouches only for itself. The replay page also checks, on each device that played,
that the commitment and that device's randomness are the ones from before the match.

Exit code:
  0  the match is sound
  1  its seed, a deal, its log or its result is wrong; the message says which
  2  FILE cannot be read as a saved match`,

  async run(args) {
    const { positionals } = readArgs({ args, allowPositionals: true });
    const [file] = positionals;
    if (!file || positionals.length > 1) {
      throw new InputError('verify takes one FILE, or - for standard input');
    }
    const saved = await open(file);
    const verdict = verifyMatch(saved);
    if (verdict.ok) print(report(saved));
    else complain(`${sourceOf(file)}: ${verdict.message}`);
    return verdict.ok ? exitCodes.ok : exitCodes.failed;
  },
};

async function open(file: string): Promise<SavedMatch> {
  const bytes = await readBytes(file, savedMatchLimits.bytes);
  try {
    checkSavedMatchSize(bytes.length);
    // Even what is not text is read, so that the error can say what kind of file it is.
    return readSavedMatch(decode(bytes) ?? bytes.toString());
  } catch (error) {
    if (!(error instanceof SavedMatchError)) throw error;
    throw new InputError(`${sourceOf(file)}: ${error.message}`);
  }
}

/** Reading the file has cleaned the names. They come last, where their width upsets no column. */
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
