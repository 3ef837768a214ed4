import { spawnSync } from 'node:child_process';
import { emitKeypressEvents, type Key } from 'node:readline';

/** Whether someone is at a terminal. A job in the background would be stopped for reading from it. */
export function canReadKeys(): boolean {
  if (!process.stdin.isTTY) return false;
  const { status, stdout } = spawnSync('ps', ['-o', 'stat=', '-p', `${process.pid}`]);
  return status !== 0 || stdout.includes('+');
}

export function onShareKey(share: () => void): void {
  emitKeypressEvents(process.stdin);
  process.stdin.setRawMode(true).on('keypress', (_, { name, ctrl }: Key) => {
    // In raw mode, the terminal no longer makes a signal of Ctrl+C.
    if (ctrl && name === 'c') process.emit('SIGINT', 'SIGINT');
    else if (!ctrl && name === 's') share();
  });
}
