/** People with a name at a table, unless it is opened as a `large` one. Anyone more can watch. */
export const MAX_PLAYERS = 16;
export const MAX_PLAYERS_AT_LARGE_TABLE = 64;
/** There are this many heads, and as many coats. Look 16 wears the coat of look 0. */
export const HEADS = 16;
export const MAX_NAME_GRAPHEMES = 12;
export const ADDED_TIME_MS = 15_000;
export const MAX_CHAT_GRAPHEMES = 80;
export const MAX_LAST_WORDS_GRAPHEMES = 40;
export const MAX_PAST_MATCHES = 24;
/** The most that a table makes up for a slow connection, one way. */
export const MAX_LAG_ALLOWANCE_MS = 150;
/** How long a seat's owner has to object, once a claim on their seat is approved. */
export const OBJECT_WITHIN_MS = 20_000;
