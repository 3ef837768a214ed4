import { catalogue } from './catalogue.ts';
import audience from './en/audience.ts';

export const t = catalogue('audience', audience);
