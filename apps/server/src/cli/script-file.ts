import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@standoff/rules';

const readFaults: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
};

/** The text of a file, or of standard input for `-`, with `\n` line ends. Errors name `source`. */
export async function readText(file: string, source: string): Promise<string> {
  const reading = file === '-' ? buffer(process.stdin) : readFile(file);
  const bytes = await reading.catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`${source}: ${readFaults[error.code ?? ''] ?? error.message}`);
  });
  const text = decode(bytes);
  if (text === null || text.includes('\0')) {
    throw new InputError(`${source}: is not UTF-8 or UTF-16 text`);
  }
  return text.replace(/\r+\n|\r/g, '\n');
}

function decode(bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** By the byte-order mark, or else by the zero byte in JSON's first character, which is ASCII. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
