import { createReadStream } from 'node:fs';
import { legacyHookDecode as decodeText } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@standoff/rules';

const readErrors: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
};

/** What messages call a file, which is standard input if it is `-`. */
export function fileLabel(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Reads UTF-8, or UTF-16 with a byte-order mark. It stops at the limit, as a pipe may never end. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) throw new Error(`is too large: the limit is ${maxBytes / 2 ** 20} MiB`);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${fileLabel(file)}: ${readErrors[code] ?? message}`);
  }
  return decodeText(Buffer.concat(chunks));
}
