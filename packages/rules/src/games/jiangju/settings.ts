import * as z from 'zod';
import { OURS, partySettings, type SeatRange } from '../../engine/index.ts';

export const jiangjuSettings = z.strictObject({
  mode: z.enum(['auto', 'fast', 'full', 'story']).default('auto'),
  tension: z.enum(['auto', 'shared', 'individual']).default('auto'),
  powers: z.boolean().default(false),
  thunderclap: z.boolean().default(false),
  quickScoring: z.boolean().default(false).meta(OURS),
  ...partySettings,
});
export type JiangjuSettings = z.output<typeof jiangjuSettings>;

/** The settings of one match, with nothing left on `auto`. */
export interface ResolvedSettings extends JiangjuSettings {
  readonly mode: 'fast' | 'full' | 'story';
  readonly tension: 'shared' | 'individual';
}

const fastSeats = { min: 3, max: 4 };
const fullSeats = { min: 5, max: 8 };

export function seatsFor({ mode }: JiangjuSettings): SeatRange {
  if (mode === 'auto') return { min: fastSeats.min, max: fullSeats.max };
  return mode === 'fast' ? fastSeats : fullSeats;
}

export function resolveSettings(settings: JiangjuSettings, seats: number): ResolvedSettings {
  const usualMode = seats <= fastSeats.max ? 'fast' : 'full';
  const mode = settings.mode === 'auto' ? usualMode : settings.mode;
  const usualTension = mode === 'fast' ? 'shared' : 'individual';
  const tension = settings.tension === 'auto' ? usualTension : settings.tension;
  return { ...settings, mode, tension };
}

export function roundsOf({ mode }: ResolvedSettings): number {
  return mode === 'fast' ? 1 : 3;
}

/** Everyone has moves of their own, and a last one in the dark, so nobody only watches. */
export function partyPreset(seats: number): Partial<JiangjuSettings> {
  return { tension: 'individual', thunderclap: true, quickScoring: seats > fastSeats.max };
}
