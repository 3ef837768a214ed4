import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to a loopback port that can lose what is sent along it, in either direction. */
export async function wireTo(port: number) {
  const losing = { requests: false, answers: false };
  const lost: Buffer[] = [];
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    near.on('data', (bytes) => (losing.requests ? lost.push(bytes) : far.write(bytes)));
    far.on('data', (bytes) => losing.answers || near.write(bytes));
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { url: `redis://127.0.0.1:${server.address().port}`, losing, lost };
}
