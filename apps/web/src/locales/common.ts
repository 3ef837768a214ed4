import { catalogue } from './catalogue.ts';
import common from './en/common.ts';
import type entry from './en/entry.ts';
import './entry.ts';

/** It has the keys of `entry` too, since that is the fallback namespace. */
export const t = catalogue<typeof common, typeof entry>('common', common);
