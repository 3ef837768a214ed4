import { closeSync, openSync, readdirSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/**
 * Lines of text in numbered files, of which only the newest is written to. A line has survived a
 * kill once `write` returns.
 */
export class Journal {
  readonly #prefix: string;
  /** The files that take no more lines, oldest first. */
  readonly #sealed: number[];
  #number: number;
  #file: number | null = null;
  #bytes = 0;

  /** Files are named `prefix` and a number. Those that an earlier process left begin sealed. */
  constructor(prefix: string) {
    const stem = basename(prefix);
    this.#prefix = prefix;
    this.#sealed = readdirSync(dirname(prefix))
      .filter((name) => name.startsWith(stem) && /^[1-9]\d*$/.test(name.slice(stem.length)))
      .map((name) => Number(name.slice(stem.length)))
      .sort((a, b) => a - b);
    this.#number = (this.#sealed.at(-1) ?? 0) + 1;
  }

  /** The size of the file that is being written. */
  get bytes(): number {
    return this.#bytes;
  }

  /** Leaves out a line that a kill cut short, and any that a power cut has holed with zeros. */
  readSealed(): string[] {
    return this.#sealed
      .flatMap((number) =>
        readFileSync(this.#prefix + number, 'utf8')
          .split('\n')
          .slice(0, -1),
      )
      .filter((line) => !line.includes('\0'));
  }

  /** Throws unless all of the line is written. The next then goes over whatever part was. */
  write(line: string): void {
    const text = `${line}\n`;
    this.#file ??= openSync(this.#prefix + this.#number, 'w', 0o600);
    const written = writeSync(this.#file, text, this.#bytes);
    if (written < Buffer.byteLength(text)) throw new Error('the disk is full');
    this.#bytes += written;
  }

  /** Later lines go to a new file. */
  seal(): void {
    if (this.#file === null) return;
    const file = this.#file;
    this.#sealed.push(this.#number++);
    this.#file = null;
    this.#bytes = 0;
    closeSync(file);
  }

  deleteSealed(): void {
    for (const number of this.#sealed) rmSync(this.#prefix + number, { force: true });
    this.#sealed.length = 0;
  }
}
