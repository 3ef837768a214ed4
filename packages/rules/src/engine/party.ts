import * as z from 'zod';
import type { Game } from './game.ts';
import type { Settings } from './settings.ts';

/** `book` is a game's defaults. `party` suits the head count, and keeps everyone playing. */
export const presets = ['party', 'book'] as const;
export type Preset = (typeof presets)[number];

/** Marks a setting that the original game does not have. Its default changes nothing. */
export const OURS = { isOurs: true } as const;

const ourSwitch = z.boolean().default(false).meta(OURS);

/** The settings that every game has. */
export const partySettings = {
  /** A tie, or a match that nobody survives, goes on to a showdown. */
  suddenDeath: ourSwitch,
  /** Whoever is out still has a small say. */
  ghosts: ourSwitch,
  /** Each bot is a hothead, a coward or a schemer. */
  temperaments: ourSwitch,
};

/** All of a game's settings under a preset, for the nearest head count that it can seat. */
export function presetSettings(game: Game, preset: Preset, players: number): Settings {
  if (preset === 'book' || !game.party) return game.settings.parse({}) as Settings;
  const { min, max } = game.party.seats;
  const own = game.party.settings(Math.min(max, Math.max(min, players)));
  const shared = { suddenDeath: true, ghosts: true, temperaments: true };
  return game.settings.parse({ ...shared, ...own }) as Settings;
}
