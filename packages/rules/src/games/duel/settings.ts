import * as z from 'zod';
import { partySettings } from '../../engine/index.ts';

export const duelSettings = z.strictObject({
  target: z.literal([1, 3, 5]).default(3),
  overcharge: z.enum(['automatic', 'optional']).default('automatic'),
  format: z.enum(['single', 'knockout', 'league']).default('single'),
  ...partySettings,
});
export type TableSettings = z.output<typeof duelSettings>;
/** All that matters to one duel, whichever format it is part of. */
export interface DuelSettings extends Pick<TableSettings, 'target' | 'overcharge'> {
  /** None, unless the duel is part of a league. */
  readonly startingEnergy?: number;
}
