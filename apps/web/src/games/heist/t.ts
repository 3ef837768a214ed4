import { catalogue } from '../../locales/catalogue.ts';
import { heist } from '../../locales/en/heist.ts';

export const t = catalogue('heist', heist);
