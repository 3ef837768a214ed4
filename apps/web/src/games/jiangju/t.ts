import { catalogue } from '../../locales/catalogue.ts';
import play from './locales/en/play.ts';

export const t = catalogue('jiangju/play', play);
