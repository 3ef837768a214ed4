import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { beforeEach, onTestFinished } from 'vitest';
import { findProgram, missing } from '../../../scripts/lib/programs.mjs';
import { launch } from './child-server.ts';
import { freePort } from './raw.ts';
import { scratchDir } from './scratch.ts';

/** Without these programs the tests in scope are skipped, saying so. In CI they fail. */
export function needs(...names: string[]) {
  beforeEach(({ skip, task }) => {
    if (!task.tags?.includes('long')) throw new Error(`a test that needs ${names} is tagged long`);
    for (const name of names.filter((each) => !findProgram(each))) {
      if (process.env.CI) throw new Error(missing(name));
      skip(missing(name));
    }
  });
}

export function deployed(path: string) {
  return readFileSync(new URL(`../../../deploy/${path}`, import.meta.url), 'utf8');
}

/** Runs nginx with `site` as the whole of its conf.d. */
export function runNginx(site: string) {
  const dir = scratchDir();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  writeFileSync(
    join(dir, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporary.map((name) => `${name}_temp_path ${name};`).join(' ')}
       ${site}
     }`,
  );
  return launch(findProgram('nginx'), ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr']);
}

/** Runs deploy/cluster/redis.conf on loopback. It can be killed, and started again on its data. */
export async function startRedis(settings = '') {
  const dir = scratchDir();
  const port = await freePort();
  const file = join(dir, 'redis.conf');
  const place = `bind 127.0.0.1\nport ${port}\ndir "${dir}"`;
  writeFileSync(file, [deployed('cluster/redis.conf'), place, settings].join('\n'));
  let running: ReturnType<typeof launch>;
  async function start() {
    running = launch(findProgram('redis-server'), [file]);
    await running.printed('stdout', /Ready to accept connections/);
  }
  await start();
  const url = `redis://127.0.0.1:${port}`;
  const client = new Redis(url, { lazyConnect: true }).on('error', () => {});
  onTestFinished(() => client.disconnect());
  return { url, port, client, start, kill: () => running.kill() };
}
