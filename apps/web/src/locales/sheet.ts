import { catalogue } from './catalogue.ts';
import sheet from './en/sheet.ts';

export const t = catalogue('sheet', sheet);
