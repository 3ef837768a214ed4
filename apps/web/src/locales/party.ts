import { catalogue } from './catalogue.ts';
import party from './en/party.ts';

export const t = catalogue('party', party);
