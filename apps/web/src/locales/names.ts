import { isolate, listOf } from './catalogue.ts';
import { t } from './common.ts';

/** "Ada, Ben and Cy" or, with more names than `most`, "Ada, Ben and 40 more". It isolates each. */
export function someNames(names: readonly string[], most = 3): string {
  if (names.length <= most) return listOf(names.map(isolate));
  const named = names.slice(0, most - 1).map(isolate);
  return listOf([...named, t('crowd.more', { number: names.length - named.length })]);
}
