import * as z from 'zod';
import { OURS, type PartyPreset, partySettings } from '../../engine/index.ts';

export const cowboysSettings = z.strictObject({
  lives: z.literal([1, 2, 3, 4]).default(1).meta(OURS),
  /** Less time on what needs no thought. */
  brisk: z.boolean().default(false).meta(OURS),
  ...partySettings,
});
export type CowboysSettings = z.output<typeof cowboysSettings>;

/** The sheriff has the edge at a small table, so it takes more lives for the badge to go round. */
export const party: PartyPreset<CowboysSettings> = {
  seats: { min: 2, max: 8 },
  settings: (seats) => ({ lives: seats === 2 ? 4 : seats === 3 ? 3 : 2, brisk: true }),
  minutes: (seats) => Math.max(5, seats + 2),
};
