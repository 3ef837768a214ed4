// Earlier names, kept so that programs which use them still work.
import { whyRefused } from './legality.ts';
import type { StopCause, VerdictReason } from './types.ts';

/** @deprecated Use `whyRefused`. */
export const obstacle = whyRefused;

/** @deprecated Use `VerdictReason`. */
export type Reason = VerdictReason;

/** @deprecated Use `StopCause`. */
export type Cause = StopCause;
