import type { Seat } from '@standoff/rules';
import type { State } from '../table/state.ts';
import { Bets } from './bets.ts';
import { Poll } from './poll.ts';
import type { Roster, Viewer } from './roster.ts';

/** The viewers and what they have chosen. Unlike a table's state it is changed in place, being large. */
export class Crowd {
  readonly roster: Roster;
  readonly bets: Bets;
  games = new Poll<string>();
  lastWords = new Poll<number>();
  ghost = new Poll<Seat>();

  constructor(roster: Roster) {
    this.roster = roster;
    this.bets = new Bets(roster);
  }

  /** Settles or wipes whatever a change at the table has ended. */
  follow(before: State, { record, live }: State): void {
    const { audience, match } = record;
    if (audience && audience.evening !== this.roster.evening) {
      this.roster.evening = audience.evening;
      this.lastWords = new Poll();
    }
    if (audience?.ballot !== before.record.audience?.ballot) this.games = new Poll();
    if (match?.replay !== before.record.match?.replay) {
      this.bets.reset();
      this.ghost = new Poll();
    } else if (match && live && before.live) {
      this.bets.follow(match.replay, before.live, live);
    }
  }

  /** Takes a viewer out of every count. */
  withdraw(viewer: Viewer): void {
    const { falls, wins } = this.bets.open;
    for (const poll of [falls, wins, this.games, this.lastWords, this.ghost]) poll.withdraw(viewer);
  }
}
