import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';

/** A directory that goes when the test ends. */
export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), 'standoff-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A logger at its most talkative, and the lines that it has written. */
export function recordedLog() {
  const lines: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => void lines.push(line) });
  const errors = () => lines.map((line) => JSON.parse(line)).filter(({ level }) => level >= 50);
  return { log, lines, errors };
}

/** The same seeds in every run. */
export function countingSeeds(from = 0) {
  let count = from;
  return () => (++count).toString(16).padStart(64, '0');
}
