import { catalogue } from './catalogue.ts';
import heats from './en/heats.ts';

export const t = catalogue('heats', heats);
