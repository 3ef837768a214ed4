export const exitCodes = { failed: 1, badInput: 2 } as const;

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Always one line, and safe for a terminal, whatever a quoted name or path holds. */
export function warn(message: string): void {
  process.stderr.write(`standoff: ${message.replace(/\p{Cc}+/gu, ' ')}\n`);
}

/** Reports a fault and lets the command go on. The process exits with the highest code given. */
export function fail(message: string, exitCode: number): void {
  warn(message);
  process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode);
}

/** Output that cannot be written must not crash a command, least of all a running server. */
export function handleWriteErrors(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', () => {});
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no fault.
    if (error.code === 'EPIPE') return;
    fail(`cannot write to standard output: ${error.message}`, exitCodes.failed);
  });
}
