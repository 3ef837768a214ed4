import { catalogue } from '../../locales/catalogue.ts';
import { cowboys } from '../../locales/en/cowboys.ts';

export const t = catalogue('cowboys', cowboys);
