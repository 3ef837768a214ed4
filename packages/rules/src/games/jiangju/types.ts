import * as z from 'zod';
import type { CrowdHaunted, CrowdHaunting, GameTypes, Phased, Seat } from '../../engine/index.ts';
import type { JiangjuSettings, ResolvedSettings } from './settings.ts';

export const FULL_TENSION = 3;

export const factions = ['official', 'syndicate'] as const;
export type Faction = (typeof factions)[number];

export const powers = ['twoGuns', 'stare', 'dossier', 'vest'] as const;
export type Power = (typeof powers)[number];

export const roleIds = [
  'mole',
  'turncoat',
  'undercover',
  'kin',
  'boss',
  'veteran',
  'driver',
  'rookie',
] as const;
export type RoleId = (typeof roleIds)[number];

export interface Role {
  readonly symbol: 'loyalist' | 'traitor' | Faction;
  readonly worth: number;
}

export const roles: Readonly<Record<RoleId, Role>> = {
  mole: { symbol: 'traitor', worth: 2 },
  turncoat: { symbol: 'traitor', worth: 1 },
  undercover: { symbol: 'official', worth: 1 },
  kin: { symbol: 'syndicate', worth: 1 },
  boss: { symbol: 'loyalist', worth: 2 },
  veteran: { symbol: 'loyalist', worth: 1 },
  driver: { symbol: 'loyalist', worth: 1 },
  rookie: { symbol: 'loyalist', worth: 0 },
};

const gun = z.literal([0, 1]).default(0);

export const jiangjuAction = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('aim'), target: z.int(), gun }),
  z.strictObject({ type: z.literal('lower'), gun }),
  z.strictObject({ type: z.literal('cock'), gun }),
  z.strictObject({ type: z.literal('power'), target: z.int().optional() }),
  z.strictObject({ type: z.literal('stay') }),
  z.strictObject({ type: z.literal('haunt'), target: z.int() }),
  z.strictObject({ type: z.literal('press') }),
]);
export type JiangjuAction = z.output<typeof jiangjuAction>;
export type PlayerAction = Exclude<JiangjuAction, { type: 'press' }>;
export type Move = Exclude<PlayerAction, { type: 'stay' | 'haunt' }>;

export type JiangjuRefusal =
  | 'notYourTurn'
  | 'alreadyStayed'
  | 'notInPlay'
  | 'trackFull'
  | 'movedLast'
  | 'awaitingAnswers'
  | 'noAnswerDue'
  | 'noSuchGun'
  | 'gunLowered'
  | 'alreadyCocked'
  | 'targetAbsent'
  | 'sameTarget'
  | 'staredDown'
  | 'noPower'
  | 'powerAlwaysOn'
  | 'powerUsed'
  | 'nameAnother'
  | 'namesNobody'
  | 'notGhost'
  | 'notLiving';

export interface Gun {
  /** Null while it is lowered, and before the aims of the draw are shown. */
  readonly aim: Seat | null;
  readonly cocked: boolean;
}

/** What everyone knows of a player. */
export interface PublicPlayer {
  readonly identity: Faction;
  readonly power: Power | null;
  readonly powerUsed: boolean;
  /** Whom their Stare or Dossier named. */
  readonly named: Seat | null;
  /** Their Stare still holds the player it named. */
  readonly staring: boolean;
  readonly guns: readonly Gun[];
  /** Their tension, from 0 to `FULL_TENSION`. With shared tension, everyone's is the same. */
  readonly track: number;
  readonly staying: boolean;
  readonly alive: boolean;
  /** The survivor whom they haunt, as a ghost. */
  readonly haunting: Seat | null;
  /** The rounds that they have won. Round n's card has n doves. */
  readonly cards: readonly number[];
}

export interface Player extends PublicPlayer {
  readonly role: RoleId;
  /** Where each gun has been pointed during the draw or the dark. */
  readonly secretAims: readonly (Seat | null)[];
}

export type SirensCause = 'press' | 'quiet' | 'allStayed';

/** Something that happened in the open, between the draw and full tension. */
export type Happening =
  | {
      readonly type: 'aimed';
      readonly seat: Seat;
      readonly gun: number;
      readonly target: Seat;
      readonly free: boolean;
    }
  | { readonly type: 'lowered'; readonly seat: Seat; readonly gun: number; readonly free: boolean }
  | { readonly type: 'cocked'; readonly seat: Seat; readonly gun: number }
  | {
      readonly type: 'usedPower';
      readonly seat: Seat;
      readonly power: Power;
      readonly target: Seat | null;
    }
  | { readonly type: 'sirens'; readonly cause: SirensCause };

/** With shared tension, who moved last, and the match time at which they may move again. */
export interface Cooldown {
  readonly seat: Seat;
  readonly until: number;
}

export interface Shot {
  readonly by: Seat;
  readonly gun: number;
  readonly at: Seat;
}

/** What one player's fate gives a team, or takes from it. */
export interface ScoreLine {
  readonly reason: 'survived' | 'haunted' | 'shotByRivals' | 'shotByOwnTeam';
  readonly seat: Seat;
  /** The members of `team` who shot them. */
  readonly by: readonly Seat[];
  readonly team: Faction;
  readonly points: number;
}

export type Totals = Readonly<Record<Faction, number>>;

export interface Award {
  /** The last two are for a team with no rivals, which must outscore the number of players. */
  readonly reason: 'higherScore' | 'level' | 'beatEmptyTeam' | 'lostToEmptyTeam';
  readonly taker: Faction | null;
  readonly totals: Totals;
  /** The members of the team that took the card. */
  readonly winners: readonly Seat[];
}

export type Ending =
  | { readonly reason: 'moleSurvived' | 'everyoneDied' | 'moleKilled' | 'flowers' }
  /** The faction that wins the story, and how. */
  | { readonly reason: 'mostCards' | 'mostDoves'; readonly faction: Faction }
  | { readonly reason: 'noCardTaken' };

export interface AnswersPhase {
  readonly name: 'answers';
  readonly cocker: Seat;
  readonly waitingFor: readonly Seat[];
}

/** No phase holds a secret. */
export type JiangjuPhase =
  | { readonly name: 'consent' }
  | { readonly name: 'look' }
  | { readonly name: 'scene' }
  | { readonly name: 'flashback'; readonly seat: Seat; readonly prompt: number }
  | { readonly name: 'draw' }
  /** The aims are shown. Those who were `late` left a gun unpointed, and it aims clockwise. */
  | { readonly name: 'drawn'; readonly late: readonly Seat[] }
  | { readonly name: 'standoff'; readonly cooldown: Cooldown | null }
  | AnswersPhase
  | { readonly name: 'lastGun'; readonly seat: Seat }
  | { readonly name: 'dark' }
  /**
   * The pause before the bang. After the dark it is a count from three, with one beat for each
   * number.
   */
  | { readonly name: 'breath'; readonly dark: false }
  | { readonly name: 'breath'; readonly dark: true; readonly count: number }
  /** `saved` are those whose Vest stopped the only shot at them. */
  | { readonly name: 'bang'; readonly saved: readonly Seat[] }
  /** The dead choose whom to haunt. `settledAt` is when the last of them first did. */
  | { readonly name: 'haunting'; readonly settledAt: number | null }
  | { readonly name: 'roles' }
  /** The lines so far, this beat's last. */
  | { readonly name: 'score'; readonly lines: readonly ScoreLine[]; readonly totals: Totals }
  | { readonly name: 'doves'; readonly lines: readonly ScoreLine[]; readonly award: Award }
  | { readonly name: 'ending'; readonly ending: Ending }
  | { readonly name: 'flowers' }
  | { readonly name: 'over'; readonly ending: Ending };

export interface JiangjuState extends Phased<JiangjuPhase>, CrowdHaunting {
  readonly settings: ResolvedSettings;
  readonly round: number;
  readonly players: readonly Player[];
  /** This round's, in order. */
  readonly happenings: readonly Happening[];
  /** When the last move or sirens came. */
  readonly quietSince: number;
  /** Null until the bang. */
  readonly shots: readonly Shot[] | null;
  /** Who took each finished round's card. */
  readonly takers: readonly (Faction | null)[];
  /** The scenes, one a round, and the prompts that Story mode has used. */
  readonly scenes: readonly number[];
  readonly prompts: readonly number[];
}

export interface Dossier {
  readonly seat: Seat;
  readonly role: RoleId;
}

export type JiangjuEvent =
  | Happening
  | { readonly type: 'stayed'; readonly seat: Seat }
  | { readonly type: 'drawn' }
  | ({ readonly type: 'dossier' } & Dossier)
  | { readonly type: 'lightsOut' }
  | { readonly type: 'bang'; readonly shots: readonly Shot[]; readonly killed: readonly Seat[] }
  | { readonly type: 'haunted'; readonly seat: Seat; readonly target: Seat }
  | CrowdHaunted
  | { readonly type: 'scored'; readonly line: ScoreLine }
  | { readonly type: 'awarded'; readonly award: Award }
  | { readonly type: 'flowers' };

export interface PlayerView extends PublicPlayer {
  /** Only once the Roles are shown. */
  readonly role: RoleId | null;
}

export interface JiangjuView extends CrowdHaunting {
  readonly settings: ResolvedSettings;
  readonly phase: JiangjuPhase;
  readonly round: number;
  readonly players: readonly PlayerView[];
  readonly happenings: readonly Happening[];
  readonly shots: readonly Shot[] | null;
  readonly takers: readonly (Faction | null)[];
  /** This round's, once Story mode has set it. */
  readonly scene: number | null;
}

export interface JiangjuSecrets {
  readonly role: RoleId;
  readonly team: Faction;
  /** One a gun. Null where it has not been pointed in this draw or this dark. */
  readonly aims: readonly (Seat | null)[];
  readonly dossier: Dossier | null;
}

export interface Jiangju extends GameTypes {
  readonly settings: JiangjuSettings;
  readonly state: JiangjuState;
  readonly action: JiangjuAction;
  readonly event: JiangjuEvent;
  readonly refusal: JiangjuRefusal;
  readonly timer: 'phase' | 'cooldown';
  readonly publicView: JiangjuView;
  readonly privateView: JiangjuSecrets;
}
