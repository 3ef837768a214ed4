import type { Totals } from '@standoff/protocol';
import { viewersFor } from '../../connection/useCrowd.ts';
import { numberStyle } from '../../locales/catalogue.ts';

const percent = numberStyle({ style: 'percent' });

export function turnout<Choice>(totals: Totals<Choice>): number {
  return totals.reduce((sum, [, viewers]) => sum + viewers, 0);
}

/** What part of those who chose made this choice, as in "40%". Empty if nobody did. */
export function shareOf<Choice>(choice: Choice, totals: Totals<Choice>): string {
  const viewers = viewersFor(choice, totals);
  return viewers > 0 ? percent(viewers / turnout(totals)) : '';
}
