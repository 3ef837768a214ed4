import type { Game, GameTypes, Seat, SeatRange, SettingField, Settings } from '@standoff/rules';
import type { ComponentType, ReactNode } from 'react';
import type { GameSounds } from '../sound/game-sounds.ts';
import type { Cast } from '../ui/cast.ts';
import type { Scene } from '../ui/director/scene.ts';
import type { Costume } from '../ui/puppet/costume.ts';
import type { Lessons } from './lesson.ts';
import type { LobbyMessages } from './messages.ts';
import type { ReplayNotes } from './replay.ts';

export interface StageProps<T extends GameTypes> {
  readonly view: T['publicView'];
  readonly cast: Cast;
}

export interface PhoneProps<T extends GameTypes> extends StageProps<T> {
  readonly seat: Seat;
  readonly mine: T['privateView'];
  readonly choices: readonly T['action'][];
  /** A tap that the server has yet to confirm, to be shown at once. */
  readonly pending: T['action'] | null;
  act(action: T['action']): void;
}

/** How one game looks and reads. All of it is a function of views, and none knows of the network. */
export interface GameScreens<T extends GameTypes = GameTypes> extends Lessons<T['publicView']> {
  /** The scenery behind both the stage and the phone. */
  Backdrop(props: { readonly view: T['publicView'] }): ReactNode;
  /** The table on the big screen, between the headline and the narrator's bar. */
  Stage(props: StageProps<T>): ReactNode;
  Phone(props: PhoneProps<T>): ReactNode;
  readonly costume: Costume;
  /** The shots in which the stage shows this view. */
  sceneOf(view: T['publicView']): Scene;
  /** Offered to each player at the curtain call. */
  Debrief?(props: StageProps<T> & { readonly seat: Seat }): ReactNode;
  readonly sounds: GameSounds<T>;

  /** How far the match has got: "Round 2 of 6". */
  progress(view: T['publicView']): string;
  /** What is happening, and why, in a line. */
  headline(view: T['publicView'], cast: Cast): string;
  /** A line for a human narrator to say aloud with the next call. */
  cue(view: T['publicView'], cast: Cast): string;
  /** The button for one of the game's `calls`; or, given null, for ending a beat, if not "Next". */
  callLabel(view: T['publicView'], call: T['action'] | null): string | null;
  /** For screen readers: what an event adds to the headline, if anything. */
  announce(event: T['event'], cast: Cast): string | null;
  /** One of the game's `lines`. `to` is a `Cast`'s name; without it, an addressed line has a gap. */
  lineText(line: string, to: string | null): string;

  /** Why the match ended as it did. */
  verdict(view: T['publicView'], cast: Cast, winners: readonly Seat[]): string;
  score(
    view: T['publicView'],
    seat: Seat,
    cast: Cast,
  ): { readonly rank: number; readonly text: string };
}

/** What a game's `index.ts` exports. Importing it registers the game's words. */
export interface GameModule {
  readonly game: Game;
  /** `defaults/` has a plain version of whatever is left out. */
  readonly screens?: Partial<GameScreens>;
}

export interface LoadedGame {
  readonly game: Game;
  readonly screens: GameScreens;
}

/** What the lobby shows of a game before it is played. */
export interface GameManifest {
  /** The English of its `lobby.ts`. */
  readonly words: LobbyMessages;
  /** These two repeat the rules, which the lobby does not load. `facts.test.ts` compares them. */
  readonly settings?: readonly SettingField[];
  seats(settings: Settings): SeatRange;
  /** Artwork that fills its box, which may be cropped to anything from 1:1 to 3:1. */
  Poster?(): ReactNode;
  /** Follows the rules in "How to play": a list of cards, say. It may be lazy. */
  readonly Appendix?: ComponentType;
  load(): Promise<GameModule>;
  loadReplayNotes?(): Promise<{ notes: ReplayNotes }>;
}
