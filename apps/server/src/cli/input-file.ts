import { createReadStream } from 'node:fs';
import { InputError } from '@standoff/rules';

const readFaults: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
};

/** What errors call a file, which is standard input if it is `-`. */
export function sourceOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** It stops once it has more than `most` bytes, since a pipe or a device may have no end. */
export async function readBytes(file: string, most = Number.POSITIVE_INFINITY): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${sourceOf(file)}: ${readFaults[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}

/** The text of a file, with `\n` line ends. */
export async function readText(file: string): Promise<string> {
  const text = decode(await readBytes(file));
  if (text === null || text.includes('\0')) {
    throw new InputError(`${sourceOf(file)}: is not UTF-8 or UTF-16 text`);
  }
  return text.replace(/\r+\n|\r/g, '\n');
}

/** Null for bytes that are neither UTF-8 nor UTF-16. */
export function decode(bytes: Uint8Array): string | null {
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
