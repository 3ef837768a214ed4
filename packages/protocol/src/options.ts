export const themes = ['classic', 'water'] as const;
export type Theme = (typeof themes)[number];

/** With `lines`, players keep the one-tap lines and reactions, but cannot type. */
export const talkModes = ['all', 'lines', 'off'] as const;
export type TalkMode = (typeof talkModes)[number];

export const reactions = ['cheer', 'gasp', 'laugh', 'boo'] as const;
export type Reaction = (typeof reactions)[number];

/** Who `falls` next, and who `wins` the match. */
export const questions = ['falls', 'wins'] as const;
export type Question = (typeof questions)[number];

export const PREDICTION_POINTS: Readonly<Record<Question, number>> = { falls: 1, wins: 2 };
