import { catalogue } from './catalogue.ts';
import lobby from './en/lobby.ts';

export const t = catalogue('lobby', lobby);
