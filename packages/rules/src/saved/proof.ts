import { InputError, seedFrom } from '../engine/index.ts';

/** What one device adds to a match's seed: 128 bits, in lower-case hex. */
export const CONTRIBUTION = /^[0-9a-f]{32}$/;

/** What shows that the server did not choose a match's seed. It is secret until the match ends. */
export interface Proof {
  readonly serverSeed: string;
  /** Published in the lobby, before any device contributed. */
  readonly commitment: string;
  /** One a seat; null where no device gave one. */
  readonly contributions: readonly (string | null)[];
}

/** The same as `printf %s SERVER_SEED | sha256sum`. */
export function commitmentOf(serverSeed: string): string {
  return seedFrom(serverSeed);
}

/**
 * A match's seed: the same as `printf '%s\n' standoff SERVER_SEED CONTRIBUTION... | sha256sum`.
 * The contributions are sorted and the nulls left out, so that moving a player or adding a bot
 * does not give the server another seed to choose from.
 */
export function mixSeed(serverSeed: string, contributions: readonly (string | null)[]): string {
  const given = contributions.filter((contribution) => contribution !== null);
  if (!given.every((contribution) => CONTRIBUTION.test(contribution))) {
    throw new InputError('contributions: each must be 32 lower-case hex characters');
  }
  return seedFrom(['standoff', serverSeed, ...given.toSorted(), ''].join('\n'));
}
