import * as z from 'zod';
import type { GameTypes, Phased, Seat, Typed } from '../engine/index.ts';

/** Picks a contender's hat: to hide the prize under, or to aim at. */
export const tiebreakAction = z.strictObject({ type: z.literal('tiebreak'), target: z.int() });
export type TiebreakAction = z.output<typeof tiebreakAction>;

/** A seeker's gun, and whose hat it is on. */
export interface HatAim {
  readonly by: Seat;
  readonly at: Seat;
}

type TiebreakPhase =
  | { readonly name: 'tied' | 'hide' | 'aim' | 'count' }
  | { readonly name: 'bang'; readonly prize: Seat; readonly survivors: readonly Seat[] }
  | { readonly name: 'over'; readonly winner: Seat };

export interface TiebreakView {
  readonly phase: TiebreakPhase;
  /** From 1. It is 0 if there was only one contender, who won unopposed. */
  readonly round: number;
  /** Those who began the first round. */
  readonly entrants: readonly Seat[];
  /** Those in this round: the hider, and the seekers. */
  readonly contenders: readonly Seat[];
  readonly hider: Seat;
  readonly aims: readonly HatAim[];
}

export interface TiebreakSecrets {
  /** Whose hat the prize is under. Only the hider is told. */
  readonly prize: Seat | null;
}

export type TiebreakState = Phased<TiebreakPhase> & TiebreakView & TiebreakSecrets;

/** They share one `type`, so that none can be taken for an event of a game's own. */
export type TiebreakEvent = { readonly type: 'tiebreak' } & (
  | { readonly what: 'tied'; readonly contenders: readonly Seat[]; readonly hider: Seat }
  | { readonly what: 'hidden' | 'count' }
  | ({ readonly what: 'aimed' } & HatAim)
  | {
      readonly what: 'fired';
      readonly hider: Seat;
      readonly prize: Seat;
      readonly aims: readonly HatAim[];
    }
);

export interface Tiebreak extends GameTypes {
  readonly state: TiebreakState;
  readonly action: TiebreakAction;
  readonly event: TiebreakEvent;
  readonly refusal: never;
  readonly publicView: TiebreakView;
  readonly privateView: TiebreakSecrets;
}

/** A game's types once it has a tiebreak. Each `tiebreak` field is absent until one begins. */
export interface WithTiebreak<T extends GameTypes> {
  readonly settings: T['settings'];
  readonly state: T['state'] & {
    /** Who was still in when the players last had a decision. Absent with the setting off. */
    readonly lastIn?: readonly Seat[];
    readonly tiebreak?: TiebreakState;
  };
  readonly action: T['action'] | TiebreakAction;
  readonly event: T['event'] | TiebreakEvent;
  readonly refusal: T['refusal'];
  readonly timer: T['timer'];
  readonly publicView: T['publicView'] & { readonly tiebreak?: TiebreakView };
  readonly privateView: T['privateView'] & { readonly tiebreak?: TiebreakSecrets };
}

export function isTiebreakAction(action: Typed): action is TiebreakAction {
  return action.type === 'tiebreak';
}

export function isTiebreakEvent(event: Typed): event is TiebreakEvent {
  return event.type === 'tiebreak';
}
