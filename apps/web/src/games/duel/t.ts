import { catalogue } from '../../locales/catalogue.ts';
import { duel } from '../../locales/en/duel.ts';

export const t = catalogue('duel', duel);
