// What a table has only if it asks for it: presets, the vote, a party, and last words.
import type { Preset } from '@standoff/rules';
import { MAX_PLAYERS } from './limits.ts';

export const partyLengths = [15, 30, 45] as const;
export type PartyMinutes = (typeof partyLengths)[number];

export const PARTY_POINTS = { win: 3, second: 1 } as const;
export const FINALE_MULTIPLIER = 2;

/** On `auto`, words are filtered while the code is hidden, newcomers need approval, or the server has a public address. */
export const filterModes = ['off', 'auto', 'on'] as const;
export type FilterMode = (typeof filterModes)[number];

export interface TableOptions {
  /** `party` while the chosen game's settings follow the head count. Changing one of them ends that. */
  readonly preset: Preset;
  /** The first phone has the host's controls too, unless the code is hidden or approval is on. */
  readonly sharesControls: boolean;
  /** Players vote for the next game. */
  readonly voting: boolean;
  readonly filter: FilterMode;
  readonly isFiltering: boolean;
  /** How many players it can name. */
  readonly places: number;
  /** A game that cannot seat everyone is played in heats. */
  readonly heats: boolean;
}

/** One game on offer. */
export interface Candidate {
  readonly game: string;
  /** Players' ids. */
  readonly voters: readonly number[];
  /** Given if it is the audience's favourite: how many votes that adds. */
  readonly crowdVotes?: number;
  /** How many more players or bots it needs. */
  readonly missing: number;
  /** How many of the people here would have to watch. */
  readonly benched: number;
  /** Given if it would be played in heats: how many there would be at first. */
  readonly heats?: number;
  readonly minutes: number;
}

export interface Standing {
  readonly player: number;
  readonly points: number;
  /** Of those, how many came from the last match. */
  readonly gained: number;
}

/** A party goes from `vote` to `match` and back. After the finale come `lastWords`, if any were said, and `awards`. */
export type PartyStage = 'vote' | 'match' | 'lastWords' | 'awards';

export interface PartyView {
  readonly minutes: PartyMinutes;
  readonly minutesLeft: number;
  readonly stage: PartyStage;
  /** Of the match being played or voted on, from 1. */
  readonly number: number;
  /** That match is the last, and counts double. */
  readonly isFinale: boolean;
  /** The host has called a break between matches. */
  readonly isPaused: boolean;
  /** The leader first. A tie goes to whoever gained more in the last match. */
  readonly standings: readonly Standing[];
  /** When the party will move on by itself, on the server's clock; null while it cannot. */
  readonly movesOnAt: number | null;
}

/** Last words that the table has seen. */
export interface Epitaph {
  readonly id: number;
  readonly player: number;
  readonly name: string;
  readonly look: number;
  readonly text: string;
}

export interface LastWordsView {
  /** This player's own, which nobody else sees until they fall. */
  readonly mine: string | null;
  /** Those of the evening's finished matches, the oldest first. */
  readonly spoken: readonly (Epitaph & { readonly votes: number })[];
  /** The id for which this player has voted. */
  readonly vote: number | null;
}

/** In the lobby, one player has aimed at another, or popped a cork at them. Both are ids. */
export interface Cork {
  readonly from: number;
  readonly to: number;
  readonly pop: boolean;
}

/** Each is sent when it changes. Until then it is as in `NO_PARTY_MESSAGES`. */
export interface PartyMessages {
  readonly options: TableOptions;
  /** Every game, in the posters' order; empty unless the table is `voting`. */
  readonly ballot: readonly Candidate[];
  readonly party: PartyView | null;
  readonly lastWords: LastWordsView;
  /** While the table can see no big screen, each device shows the stage itself. */
  readonly bigScreen: { readonly isVisible: boolean };
  /** Null unless the table is open to an audience. */
  readonly audience: { readonly watchCode: string } | null;
}

export const NO_PARTY_MESSAGES: PartyMessages = {
  options: {
    preset: 'book',
    sharesControls: false,
    voting: false,
    filter: 'off',
    isFiltering: false,
    places: MAX_PLAYERS,
    heats: false,
  },
  ballot: [],
  party: null,
  lastWords: { mine: null, spoken: [], vote: null },
  bigScreen: { isVisible: false },
  audience: null,
};

export function fitsEveryone({ missing, benched }: Candidate): boolean {
  return missing === 0 && benched === 0;
}
