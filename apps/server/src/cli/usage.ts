import { type ParseArgsConfig, parseArgs } from 'node:util';
import { InputError } from '@standoff/rules';

export const exitCodes = { ok: 0, failed: 1, badInput: 2 } as const;

export interface Subcommand {
  /** Its line in `standoff --help`. */
  readonly summary: string;
  readonly help: string;
  /** Gives the exit code. Throws an `InputError` for anything that the user can put right. */
  run(args: string[]): Promise<number>;
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Always one line, and safe for a terminal, whatever a quoted name or path holds. */
export function complain(message: string): void {
  process.stderr.write(`standoff: ${message.replace(/\p{Cc}+/gu, ' ')}\n`);
}

/** Node's `parseArgs`, but a bad flag throws a short `InputError`. */
export function readArgs<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('ERR_PARSE_ARGS')) throw error;
    const [cause] = message.split(/\.\s/);
    throw new InputError(`${cause}; see --help`);
  }
}
