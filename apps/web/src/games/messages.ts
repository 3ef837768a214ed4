import type { GameTypes, partySettings } from '@standoff/rules';

type PartySetting = keyof typeof partySettings;

interface SettingMessages {
  readonly label: string;
  /** A name for each value. Numbers need none. */
  readonly values?: Readonly<Record<string, string>>;
  /** One line for the whole setting, or one for each value. */
  readonly explained: string | Readonly<Record<string, string>>;
}

export type Levels = Readonly<Record<string, { readonly name: string; readonly text: string }>>;

/** A game's `lobby.ts`: what is said of it before it has loaded. */
export interface LobbyMessages<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly pitch: string;
  readonly length: string;
  /** The levels of bot that only this game has. */
  readonly levels?: Levels;
  readonly settings?: Readonly<Record<Exclude<keyof T['settings'], PartySetting>, SettingMessages>>;
}

/** The keys that the shared screens read from a game's `play.ts`. A game adds its own. */
export interface PlayMessages<T extends GameTypes = GameTypes> {
  /** What a player is trying to do, in a sentence. */
  readonly goal: string;
  readonly rules: readonly { readonly title: string; readonly text: string }[];
  /** A caption for each picture of the lesson. */
  readonly lesson: readonly string[];
  /** For the first time that a kind of action is on offer. The earlier ones come first. */
  readonly hints: Readonly<Partial<Record<T['action']['type'], string>>>;
  /** In place of those `hints` that hold only for the automatic narrator. */
  readonly humanNarratorHints?: PlayMessages<T>['hints'];
  readonly credit: string;
  readonly refusals: Readonly<Record<T['refusal'], string>>;
  readonly [own: string]: unknown;
}
