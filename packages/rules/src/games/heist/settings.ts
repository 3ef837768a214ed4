import * as z from 'zod';
import { partySettings } from '../../engine/index.ts';

export const heistSettings = z.strictObject({
  rounds: z.int().min(1).max(12).default(6),
  haul: z.enum(['fixed', 'random', 'mastermind']).default('fixed'),
  mastermind: z
    .enum(['clockwise', 'random'])
    .default('clockwise')
    .meta({ usedWith: { haul: 'mastermind' } }),
  cards: z.enum(['dealt', 'hand-early', 'hand-late']).default('dealt'),
  extraCards: z
    .int()
    .min(0)
    .max(6)
    .default(0)
    .meta({ usedWith: { cards: 'dealt' } }),
  showdown: z.boolean().default(false),
  ...partySettings,
});
export type HeistSettings = z.output<typeof heistSettings>;
