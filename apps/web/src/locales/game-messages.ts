import type { GameTypes } from '@standoff/rules';

interface SettingMessages {
  readonly label: string;
  /** A name for each value. Numbers need none. */
  readonly values?: Readonly<Record<string, string>>;
  /** One line for the whole setting, or one for each value. */
  readonly explained: string | Readonly<Record<string, string>>;
}

/** The keys that the shared screens read from every game's catalogue. A game adds its own. */
export interface GameMessages<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly pitch: string;
  readonly length: string;
  /** What a player is trying to do, in a sentence. */
  readonly goal: string;
  readonly rules: readonly { readonly title: string; readonly text: string }[];
  readonly credit: string;
  readonly settings: Readonly<Record<keyof T['settings'], SettingMessages>>;
  readonly refusals: Readonly<Record<T['refusal'], string>>;
  readonly [own: string]: unknown;
}
