import { catalogue } from './catalogue.ts';
import show from './en/show.ts';

export const t = catalogue('show', show);
