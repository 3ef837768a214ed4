import { NEVER, type Tempo } from '@standoff/rules';
import { type Decision, refused, type Situation } from './decision.ts';
import { type Player, type TableRecord, withPlayer } from './record.ts';

/** Long enough to reload a page. */
export const STAND_IN_AFTER_MS = 5_000;
export const HOSTLESS_AFTER_MS = 30_000;

export function handOver(situation: Situation, player: Player, keep: boolean): Decision {
  const { record } = situation;
  if (player.bot !== null) return refused('noSuchPlayer');
  if (keep) return { record: withPlayer(record, player.id, { host: true }) };
  if (!situation.isConnected(player.key)) return refused('playerAway');
  const players = record.players.map((each) => ({ ...each, host: each.id === player.id }));
  return { record: { ...record, hostKey: null, players } };
}

export function takeControl({ record, hostless }: Situation, player: Player): Decision {
  if (!hostless) return refused('hostStillHere');
  return { record: withPlayer(record, player.id, { host: true }) };
}

/** Follows how long a table has had nobody at its controls. */
export class HostWatch {
  #awaySince: number | null = null;
  #nextChangeAt = NEVER;
  #missed = false;
  #hostless = false;

  get hostless(): boolean {
    return this.#hostless;
  }

  get nextChangeAt(): number {
    return this.#nextChangeAt;
  }

  update(record: TableRecord, hostIsHere: boolean, now: number): void {
    this.#awaySince = hostIsHere ? null : (this.#awaySince ?? now);
    const canReturn = record.hostKey !== null || record.players.some(({ host }) => host);
    const since = canReturn ? (this.#awaySince ?? NEVER) : -NEVER;
    this.#missed = now >= since + STAND_IN_AFTER_MS;
    this.#hostless = now >= since + HOSTLESS_AFTER_MS;
    const wait = this.#missed ? HOSTLESS_AFTER_MS : STAND_IN_AFTER_MS;
    this.#nextChangeAt = this.#hostless ? NEVER : since + wait;
  }

  /** Whether a match at this tempo would wait for a host who is not there. */
  standsIn({ pace, narrator }: Tempo): boolean {
    return this.#missed && (narrator === 'human' || pace === 'untimed');
  }

  tempoFor(chosen: Tempo): Tempo {
    if (!this.standsIn(chosen)) return chosen;
    return { narrator: 'automatic', pace: chosen.pace === 'untimed' ? 'relaxed' : chosen.pace };
  }
}
