import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** An object in another process. */
type Remote<Local> = {
  [Name in keyof Local]: Local[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: unknown[];
}

export interface Child<Local> {
  readonly process: ChildProcess;
  readonly remote: Remote<Local>;
  kill(): Promise<void>;
}

const children = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
});

/** The path of one of the benchmark's built programs. */
export function program(name: string): string {
  return fileURLToPath(new URL(`./${name}.js`, import.meta.url));
}

/** Starts Node on a program that calls `serve`. If it ends by itself, the benchmark fails. */
export function startChild<Local>(args: readonly string[]): Child<Local> {
  const child = spawn(process.execPath, args, {
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    serialization: 'advanced',
  });
  children.add(child);
  child.on('exit', (code, signal) => {
    if (children.has(child)) throw new Error(`${args.join(' ')} ended with ${code ?? signal}`);
  });

  const waiting = new Map<number, (result: unknown) => void>();
  let calls = 0;
  child.on('message', ({ id, result }: { id: number; result: unknown }) => {
    waiting.get(id)?.(result);
    waiting.delete(id);
  });
  function call(method: string, args: unknown[]): Promise<unknown> {
    const id = calls++;
    child.send({ id, method, args } satisfies Call);
    return new Promise((resolve) => waiting.set(id, resolve));
  }
  const remote = new Proxy({} as Remote<Local>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        call(method, args),
  });

  async function kill(): Promise<void> {
    children.delete(child);
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
  return { process: child, remote, kill };
}

/** Answers the parent's calls, and does not outlive it. */
export function serve(local: object): void {
  process.on('disconnect', () => process.exit(1));
  process.on('message', async ({ id, method, args }: Call) => {
    const result = await Reflect.apply(Reflect.get(local, method), local, args);
    process.send?.({ id, result });
  });
}
