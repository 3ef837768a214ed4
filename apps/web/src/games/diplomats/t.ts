import { catalogue } from '../../locales/catalogue.ts';
import { diplomats } from '../../locales/en/diplomats.ts';

export const t = catalogue('diplomats', diplomats);
