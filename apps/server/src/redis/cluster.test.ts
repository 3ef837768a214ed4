// @module-tag long
import { expect, onTestFinished, test } from 'vitest';
import { needs, startRedis } from '../../test/programs.ts';
import { recordedLog } from '../../test/scratch.ts';
import { defaultLimits } from '../limits.ts';
import { Metrics } from '../metrics.ts';
import { joinRedisCluster } from './cluster.ts';
import { keys } from './keys.ts';

needs('redis-server');

test.each([
  ['::', undefined, '127.0.0.1:2567'],
  ['::1', undefined, '[::1]:2567'],
  ['::', 'localhost:80', 'localhost:80'],
])(
  'bound to %s, with the peer address %s, a server is sought at %s',
  async (address, peerAddress, sought) => {
    const redis = await startRedis();
    const cluster = await joinRedisCluster({
      redisUrl: new URL(redis.url),
      name: 'one',
      peerAddress,
      bound: { address, port: 2567 },
      limits: defaultLimits,
      log: recordedLog().log,
      metrics: new Metrics(),
    });
    onTestFinished(() => cluster.store.close());
    expect(await redis.client.hvals(keys.addresses)).toEqual([sought]);
  },
);
