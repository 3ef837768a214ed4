import { catalogue } from '../../locales/catalogue.ts';
import play from './locales/en/play.ts';

export const t = catalogue('cowboys/play', play);
