import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';

/** The oldest browsers that can play. public/check-browser.js turns away the rest. */
export const floor = { chrome: 87, safari_ios: 15 } as const;

export const targets = [`chrome${floor.chrome}`, `ios${floor.safari_ios}`];

/** MDN's tables. Early releases of Node 20 warn when JSON is imported. */
export const compat: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** False for what MDN does not list. A prefix will do, since the build adds them. */
export function isTooNew(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support;
  if (!support) return false;
  return (['chrome', 'safari_ios'] as const).some(
    (browser) =>
      ![support[browser] ?? []]
        .flat()
        .some(
          ({ version_added, flags }) =>
            !flags && Number.parseFloat(String(version_added).replace('≤', '')) <= floor[browser],
        ),
  );
}
