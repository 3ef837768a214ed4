// Earlier names, kept so that programs which use them still work.
import { whyRefused } from './legality.ts';
import { type ResolvedSettings, resolveSettings } from './settings.ts';
import type { PublicPlayer } from './types.ts';

/** @deprecated Use `whyRefused`. */
export const obstacle = whyRefused;

/** @deprecated Use `resolveSettings`. */
export const settleSettings = resolveSettings;

/** @deprecated Use `ResolvedSettings`. */
export type SettledSettings = ResolvedSettings;

/** @deprecated Use `PublicPlayer`. */
export type Figure = PublicPlayer;
