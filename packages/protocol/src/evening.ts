import { deedKinds } from '@standoff/rules';
import * as z from 'zod';

/** One person's evening. It stays when they leave, and is theirs again if their name returns. */
const tallyRow = z.object({
  player: z.int(),
  name: z.string(),
  look: z.int(),
  isBot: z.boolean(),
  played: z.int(),
  wins: z.int(),
  /** Points for predictions, which are kept apart from wins. */
  foresight: z.int(),
  deeds: z.partialRecord(z.enum(deedKinds), z.int()),
});
export type TallyRow = Readonly<z.output<typeof tallyRow>>;

const pastMatch = z.object({
  /** From 1, in this evening. */
  number: z.int(),
  game: z.string(),
  /** Players' ids. */
  winners: z.array(z.int()).readonly(),
  /** The match can be watched again at `/replay/ID`. */
  replay: z.string(),
});
export type PastMatch = Readonly<z.output<typeof pastMatch>>;

/** All that a table has finished since it was opened, or since the host began a new evening. */
export const evening = z.object({
  /** The host has called for the awards. */
  closed: z.boolean(),
  /** In no order. */
  tally: z.array(tallyRow).readonly(),
  /** The latest `MAX_PAST_MATCHES`, oldest first. */
  matches: z.array(pastMatch).readonly(),
});
export type Evening = Readonly<z.output<typeof evening>>;
