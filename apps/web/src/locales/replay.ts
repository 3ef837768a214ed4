import { catalogue } from './catalogue.ts';
import replay from './en/replay.ts';

export const t = catalogue('replay', replay);
