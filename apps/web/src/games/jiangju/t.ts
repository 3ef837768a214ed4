import { catalogue } from '../../locales/catalogue.ts';
import { jiangjuPlay } from '../../locales/en/jiangju-play.ts';

export const t = catalogue('jiangju-play', jiangjuPlay);
