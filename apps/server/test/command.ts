import { vi } from 'vitest';
import { run } from '../src/cli/run.ts';

/** Runs `standoff` in this process, and gives its exit code and what it wrote. */
export async function runCommand(args: string[]) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  try {
    await run(args);
    const code = process.exitCode ?? 0;
    const [out, err] = spies.map((spy) => spy.mock.calls.join(''));
    return { code, out, err };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
