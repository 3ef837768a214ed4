import { catalogue } from './catalogue.ts';
import entry from './en/entry.ts';

/** The only words that the join form loads. */
export const t = catalogue('entry', entry);
