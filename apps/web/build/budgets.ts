import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

type Chunk = Rolldown.OutputChunk;

export interface Budget {
  readonly screen: string;
  /** The lazy modules that it waits for besides the page's own script, by the ends of their paths. */
  readonly waitsFor: readonly string[];
  /** Of gzipped script, in the heaviest language. A kB is 1,000 bytes. */
  readonly kB: number;
}

/** Fails the build if a screen needs more script than its budget, or any module that is `later`. */
export function budgets(list: readonly Budget[], later: RegExp): Plugin {
  return {
    name: 'standoff:budgets',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      for (const { screen, waitsFor, kB } of list) {
        const needed = neededFor(waitsFor, chunks);
        const weight = (sizeOf(needed) + heaviestTranslation(needed, chunks)) / 1_000;
        const report = `${screen} needs ${weight.toFixed(1)} kB of gzipped script`;
        if (weight > kB) this.error(`${report}, over its budget of ${kB} kB`);
        const early = needed.flatMap(({ moduleIds }) => moduleIds).find((id) => later.test(id));
        if (early) this.error(`${screen} loads ${early}, which should wait until it is needed`);
        console.error(`  ${report}, of ${kB} kB`);
      }
    },
  };
}

function neededFor(waitsFor: readonly string[], chunks: readonly Chunk[]): Chunk[] {
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const path of waitsFor) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(path)));
    if (!chunk) throw new Error(`a budget names ${path}, which is not in the build`);
    needed.add(chunk);
  }
  // A set's loop also visits what is added during it.
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/** Each English catalogue that is loaded brings its namesake in the device's language. */
function heaviestTranslation(needed: readonly Chunk[], chunks: readonly Chunk[]): number {
  const names = needed.flatMap(cataloguesIn).map(({ name }) => name);
  const sizes = new Map<string, number>();
  for (const chunk of chunks.filter((each) => !needed.includes(each))) {
    const file = cataloguesIn(chunk).find(({ name }) => names.includes(name));
    if (file) sizes.set(file.language, (sizes.get(file.language) ?? 0) + sizeOf([chunk]));
  }
  return Math.max(0, ...sizes.values());
}

function cataloguesIn({ moduleIds }: Chunk): { language: string; name: string }[] {
  return moduleIds.flatMap((id) => {
    const [, owner, language, file] = /^(.*)\/locales\/(\w+)\/([^/]+)$/.exec(id) ?? [];
    return language ? [{ language, name: `${owner}/${file}` }] : [];
  });
}

function sizeOf(chunks: readonly Chunk[]): number {
  return chunks.reduce((total, { code }) => total + gzipSync(code, { level: 9 }).length, 0);
}
