import * as z from 'zod';
import { OURS, partySettings } from '../../engine/index.ts';

const CROWD = 6;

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
  growingHaul: z.boolean().default(false).meta(OURS),
  oddNotes: z.boolean().default(false).meta(OURS),
  quickCalls: z.boolean().default(false).meta(OURS),
  ...partySettings,
});
export type HeistSettings = z.output<typeof heistSettings>;

/** A crowd has many numbers to sit through, so it hears only those that fire. */
export function partyPreset(seats: number): Partial<HeistSettings> {
  return { rounds: 5, growingHaul: true, oddNotes: true, quickCalls: seats >= CROWD };
}
