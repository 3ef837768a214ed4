import * as z from 'zod';
import { narrators, paces } from './deadlines.ts';
import type { Entry } from './match.ts';

/** Ten years. No match lasts so long, and sums of such times are still exact. */
const LATEST_MS = 10 * 365 * 24 * 60 * 60 * 1_000;

const at = z.number().min(0).max(LATEST_MS);
const seat = z.int().min(0);
const words = z.union([
  z.object({ line: z.string().regex(/^[a-zA-Z][\w-]{0,39}$/), to: seat.optional() }),
  z.object({ text: z.string() }),
]);

export const tempoShape = z.object({ pace: z.enum(paces), narrator: z.enum(narrators) });

/** The shape of an `Entry` that was stored or saved. `advance` judges its action. */
export const logEntry: z.ZodType<Entry> = z.discriminatedUnion('type', [
  z.object({
    at,
    type: z.literal('act'),
    actor: z.union([seat, z.literal('narrator')]),
    action: z.unknown(),
  }),
  z.object({ at, type: z.literal('expire') }),
  z.object({ at, type: z.literal('timeout') }),
  z.object({ at, type: z.literal('addTime'), ms: at }),
  z.object({ at, type: z.literal('tempo'), tempo: tempoShape }),
  z.object({ at, type: z.literal('crowd'), target: seat }),
  z.object({ at, type: z.literal('say'), seat, words }),
]);
