import type { GameTypes } from '@standoff/rules';

interface SettingMessages {
  readonly label: string;
  /** A name for each value. Numbers need none. */
  readonly values?: Readonly<Record<string, string>>;
  /** One line for the whole setting, or one for each value. */
  readonly explained: string | Readonly<Record<string, string>>;
}

export type Levels = Readonly<Record<string, { readonly name: string; readonly text: string }>>;

/** The keys that the shared screens read from every game's catalogue. A game adds its own. */
export interface GameMessages<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly pitch: string;
  readonly length: string;
  /** What a player is trying to do, in a sentence. */
  readonly goal: string;
  readonly rules: readonly { readonly title: string; readonly text: string }[];
  /** A caption for each picture of the lesson. */
  readonly lesson: readonly string[];
  /** For the first time that a kind of action is on offer. The earlier ones come first. */
  readonly hints: Readonly<Partial<Record<T['action']['type'], string>>>;
  /** In place of those `hints` that hold only for the automatic narrator. */
  readonly humanNarratorHints?: GameMessages<T>['hints'];
  /** The levels of bot that only this game has. */
  readonly levels?: Levels;
  readonly credit: string;
  readonly settings: Readonly<Record<keyof T['settings'], SettingMessages>>;
  readonly refusals: Readonly<Record<T['refusal'], string>>;
  readonly [own: string]: unknown;
}
