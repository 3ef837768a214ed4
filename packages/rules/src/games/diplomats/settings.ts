import * as z from 'zod';
import { OURS, partySettings } from '../../engine/index.ts';

export const diplomatsSettings = z.strictObject({
  rounds: z.literal([1, 3, 5]).default(3),
  deck: z.enum(['full', 'one-each']).default('full'),
  /** The match goes on while nobody leads alone. */
  overtime: z.boolean().default(false).meta(OURS),
  ...partySettings,
});
export type DiplomatsSettings = z.output<typeof diplomatsSettings>;
