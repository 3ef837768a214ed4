// Earlier names, kept so that programs which use them still work.
import { whyRefused } from './legality.ts';
import { spendBulletsAndDeflectors } from './phases/volley.ts';
import { finalTarget } from './queries.ts';

/** @deprecated Use `whyRefused`. */
export const obstacle = whyRefused;

/** @deprecated Use `finalTarget`. */
export const landing = finalTarget;

/** @deprecated Use `spendBulletsAndDeflectors`. */
export const spend = spendBulletsAndDeflectors;
