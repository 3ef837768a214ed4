import { catalogue } from './catalogue.ts';
import evening from './en/evening.ts';

export const t = catalogue('evening', evening);
