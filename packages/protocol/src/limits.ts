/** People with a name at one table. Each has an emblem of their own; anyone more can watch. */
export const MAX_PLAYERS = 16;
export const MAX_NAME_GRAPHEMES = 12;
export const ADDED_TIME_MS = 15_000;
