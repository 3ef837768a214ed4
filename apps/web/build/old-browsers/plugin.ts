import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import type { Plan } from '../../src/old-browsers/plan.ts';
import { scriptFaults } from '../floor/script.ts';
import { styleFaults } from '../floor/styles.ts';
import { floor, targets } from '../floor/support.ts';
import { oldStylesheet } from './stylesheet.ts';

const source = (name: string): string =>
  fileURLToPath(new URL(`../../src/old-browsers/${name}`, import.meta.url));

/**
 * Adds a stylesheet and a script for old browsers, and names them to check-browser.js. Fails the
 * build on whatever such a browser would still lack.
 */
export function oldBrowsers(): Plugin {
  return {
    name: 'standoff:old-browsers',
    config: () => ({
      // New browsers have stylesheets of their own, but all share the script.
      build: { target: targets, cssTarget: ['chrome111', 'safari16.4', 'firefox125'] },
    }),
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const modern = [
          readFileSync(source('polyfills.css'), 'utf8'),
          ...stylesheetsIn(bundle),
        ].join('\n');
        const { css, plan } = await oldStylesheet(modern);

        const faults = styleFaults(css).map((fault) => `CSS: ${fault}`);
        for (const file of Object.values(bundle).filter((each) => each.type === 'chunk'))
          faults.push(...scriptFaults(file.code).map((fault) => `${file.name}: ${fault}`));
        if (faults.length > 0) {
          const browsers = `Chromium ${floor.chrome} or iOS ${floor.safari_ios}`;
          const help = 'See "Old browsers" in docs/developing.md.';
          this.error([`Too new for ${browsers}. ${help}`, ...faults].join('\n  '));
        }

        const emit = (name: string, text: string): string =>
          this.getFileName(this.emitFile({ type: 'asset', name, source: text }));
        const styles = emit('old-browsers.css', css);
        const script = emit('old-browsers.js', await polyfills(plan, modern));
        const page = bundle['index.html'];
        if (page?.type !== 'asset') return;
        page.source = String(page.source)
          .replace('data-old-styles=""', `data-old-styles="${styles}"`)
          .replace('data-old-script=""', `data-old-script="${script}"`);
      },
    },
  };
}

/** In an order in which a browser might load them: each after those of the modules that it imports. */
function stylesheetsIn(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const seen = new Set<string>();
  const pages = new Set(chunks.filter(({ isEntry }) => isEntry).map(({ fileName }) => fileName));
  function namesFor(name: string): string[] {
    const chunk = bundle[name];
    if (seen.has(name) || chunk?.type !== 'chunk') return [];
    seen.add(name);
    for (const later of chunk.dynamicImports) pages.add(later);
    return [...chunk.imports.flatMap(namesFor), ...(chunk.viteMetadata?.importedCss ?? [])];
  }
  const names: string[] = [];
  // A set's loop also visits what is added during it.
  for (const page of pages) names.push(...namesFor(page));
  return [...new Set(names)].map((name) => String((bundle[name] as Rolldown.OutputAsset).source));
}

async function polyfills(plan: Plan, css: string): Promise<string> {
  const attributes = new Set(css.match(/(?<=\[)(data|aria)-[\w-]+/g));
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: {
      STYLE_PLAN: JSON.stringify(plan),
      STYLED_ATTRIBUTES: JSON.stringify([...attributes]),
    },
    build: {
      write: false,
      target: targets,
      modulePreload: false,
      rolldownOptions: {
        input: source('polyfills.ts'),
        checks: { bundlerTimings: false },
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}
