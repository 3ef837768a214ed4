// Earlier names, kept so that programs which use them still work.

import type { DuelSummary, TieResult, WinReason } from './knockout/types.ts';
import { whyRefused } from './legality.ts';

/** @deprecated Use `whyRefused`. */
export const obstacle = whyRefused;

/** @deprecated Use `WinReason`. */
export type Grounds = WinReason;

/** @deprecated Use `TieResult`. */
export type Result = TieResult;

/** @deprecated Use `DuelSummary`. */
export type Standing = DuelSummary;
