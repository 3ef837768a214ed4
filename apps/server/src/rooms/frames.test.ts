import { expect, test } from 'vitest';
import { Receiver } from 'ws';
import { framed } from './frames.ts';

test.each([false, true])('ws reads back messages of every size of header (ping: %s)', (ping) => {
  const messages = [0, 1, 125, 126, 65_535, 65_536].map((size) => Buffer.alloc(size, size % 251));
  const heard = [];
  new Receiver()
    .on('ping', () => heard.push('ping'))
    .on('message', (data, isBinary) => heard.push(isBinary && data.toString('hex')))
    .write(framed(messages, ping));
  expect(heard).toEqual([...(ping ? ['ping'] : []), ...messages.map((m) => m.toString('hex'))]);
});
