// Earlier names, kept so that programs which use them still work.

import { whyRefused } from './legality.ts';
import type {
  DuelSummary,
  TieResult,
  Tournament,
  TournamentEvent,
  TournamentPhase,
  TournamentState,
  TournamentView,
  WinReason,
} from './tournament/types.ts';

/** @deprecated Use `whyRefused`. */
export const obstacle = whyRefused;

/** @deprecated Use `WinReason`. */
export type Grounds = WinReason;

/** @deprecated Use `TieResult`. */
export type Result = TieResult;

/** @deprecated Use `DuelSummary`. */
export type Standing = DuelSummary;

/** @deprecated Use `Tournament`. */
export type Knockout = Tournament;

/** @deprecated Use `TournamentEvent`. */
export type KnockoutEvent = TournamentEvent;

/** @deprecated Use `TournamentPhase`. */
export type KnockoutPhase = TournamentPhase;

/** @deprecated Use `TournamentState`. */
export type KnockoutState = TournamentState;

/** @deprecated Use `TournamentView`. */
export type KnockoutView = TournamentView;
