import type { Totals } from '@standoff/protocol';
import { numberStyle } from '../../locales/catalogue.ts';

const percent = numberStyle({ style: 'percent' });

export function turnout<Choice>(totals: Totals<Choice>): number {
  return totals.reduce((sum, [, viewers]) => sum + viewers, 0);
}

/** What part of all those who chose is this many viewers, as in "40%". */
export function shareOf<Choice>(viewers: number, totals: Totals<Choice>): string {
  return percent(viewers / Math.max(1, turnout(totals)));
}
