import * as z from 'zod';
import { presets } from './party.ts';

export const MOST_PLAYERS_IN_HEATS = 64;

/** What a match's header says if the match is played in heats. */
export const heatOptions = z.object({
  /** Any seats after theirs are bots that make up short heats. */
  players: z.int().min(2).max(MOST_PLAYERS_IN_HEATS),
  /** On `party`, each heat takes the preset for its own size, and slow heats are hurried. */
  preset: z.enum(presets),
});
export type HeatOptions = Readonly<z.output<typeof heatOptions>>;
