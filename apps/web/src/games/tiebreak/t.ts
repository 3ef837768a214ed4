import { catalogue } from '../../locales/catalogue.ts';
import narrator from './locales/en/narrator.ts';
import play from './locales/en/play.ts';

catalogue('tiebreak/narrator', narrator);

export const t = catalogue('tiebreak/play', play);
