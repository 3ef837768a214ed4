import type { MatchClock, PauseReason } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';

/** Time to look up from the phone once the last player is back. */
export const RESUME_AFTER_RESTART_MS = 3_000;

export interface Conditions {
  readonly storageIsDown: boolean;
  readonly pausedByHost: boolean;
  readonly everyoneIsHere: boolean;
  readonly nobodyIsHere: boolean;
  readonly hostIsHere: boolean;
  readonly someoneIsLearning: boolean;
}

/** The clock of one match, and the reasons for which it may stand still. */
export class Pacing {
  #clock: MatchClock;
  /** Why it is held until the host resumes, apart from the host's own pause. */
  #held: 'restart' | 'fault' | null = null;
  #resumeAt = NEVER;
  /** The host has chosen to play on while every phone sleeps. */
  #playsOnEmpty = false;

  private constructor(clock: MatchClock) {
    this.#clock = clock;
  }

  static running(matchTime: number, now: number): Pacing {
    return new Pacing({ origin: now - matchTime });
  }

  static restarted(matchTime: number): Pacing {
    const pacing = new Pacing({ pausedAt: matchTime, reason: 'restart' });
    pacing.#held = 'restart';
    return pacing;
  }

  get clock(): MatchClock {
    return this.#clock;
  }

  get paused(): boolean {
    return 'pausedAt' in this.#clock;
  }

  matchTime(now: number): number {
    return 'origin' in this.#clock ? now - this.#clock.origin : this.#clock.pausedAt;
  }

  /** When, on the server's clock, to look again: for a deadline at `dueAt`, or to resume. */
  wakeAt(dueAt: number): number {
    return 'origin' in this.#clock ? this.#clock.origin + dueAt : this.#resumeAt;
  }

  /** After a fault in the rules, the host can try again or end the match. */
  holdAfterFault(): void {
    this.#held = 'fault';
  }

  release(): void {
    this.#held = null;
    this.#playsOnEmpty = true;
  }

  update(conditions: Conditions, now: number): void {
    const countingDown = this.#held === 'restart' && conditions.everyoneIsHere;
    this.#resumeAt = countingDown ? Math.min(this.#resumeAt, now + RESUME_AFTER_RESTART_MS) : NEVER;
    if (now >= this.#resumeAt) {
      this.#held = null;
      this.#resumeAt = NEVER;
    }
    this.#playsOnEmpty &&= conditions.nobodyIsHere && conditions.hostIsHere;
    const matchTime = this.matchTime(now);
    const reason = this.#reason(conditions, matchTime);
    if (reason) this.#clock = { pausedAt: matchTime, reason };
    else if (this.paused) this.#clock = { origin: now - matchTime };
  }

  #reason(conditions: Conditions, matchTime: number): PauseReason | null {
    const { storageIsDown, pausedByHost, nobodyIsHere, someoneIsLearning } = conditions;
    if (storageIsDown) return 'storage';
    if (pausedByHost || this.#held === 'fault') return 'host';
    if (this.#held === 'restart') return 'restart';
    // Once the clock has run, a learner who turns up late stops nobody.
    if (someoneIsLearning && matchTime === 0) return 'lesson';
    return nobodyIsHere && !this.#playsOnEmpty ? 'empty' : null;
  }
}
