import { at } from '@standoff/rules';
import { builtRelease, releases } from '../../../../scripts/lib/release.mjs';
import { timeColdStart } from '../browser/cold-start.ts';
import { timeFrames } from '../browser/frames.ts';
import { launch } from '../browser/page.ts';
import { timeTaps } from '../browser/taps.ts';
import type { Options } from '../options.ts';
import { startRelease, startStandoff } from '../processes/servers.ts';
import { quantile } from '../statistics.ts';

interface Figure {
  readonly ms: number;
  readonly samples: number;
}

interface Compared {
  readonly current: Figure;
  readonly released: Figure;
}

/** The speeds that people feel, in this checkout and in the first release. */
export interface Screens {
  readonly release: string;
  readonly frame: Compared;
  readonly tap: Compared;
  readonly coldStart: Compared;
}

export async function measureScreens({ short }: Options): Promise<Screens> {
  const release = at(releases, 0);
  const servers = {
    released: await startRelease(builtRelease(release)),
    current: await startStandoff(),
  };
  const browser = await launch();

  /** The builds take turns, and the one that went second goes first in the next. */
  async function compare(
    { turns, share }: { readonly turns: number; readonly share: number },
    sample: (url: string) => Promise<number[]>,
  ): Promise<Compared> {
    const times = { current: [] as number[], released: [] as number[] };
    const order: (keyof Compared)[] = ['released', 'current'];
    for (let turn = 0; turn < turns; turn++) {
      for (const build of order) times[build].push(...(await sample(servers[build].url)));
      order.reverse();
    }
    const figureOf = (all: number[]): Figure => ({ ms: quantile(all, share), samples: all.length });
    return { current: figureOf(times.current), released: figureOf(times.released) };
  }

  const coldStart = await compare({ turns: short ? 1 : 5, share: 0.5 }, async (url) => [
    await timeColdStart(browser, url),
  ]);
  const tap = await compare({ turns: short ? 1 : 2, share: 0.95 }, (url) =>
    timeTaps(browser, url, short ? 10 : 30),
  );
  const frame = await compare({ turns: 1, share: 0.95 }, (url) => timeFrames(browser, url, short));
  await browser.close();
  await Promise.all(Object.values(servers).map((server) => server.kill()));
  return { release, frame, tap, coldStart };
}
