import { catalogue } from './catalogue.ts';
import common from './en/common.ts';

export const t = catalogue('common', common);
