import type { ViewerEntry } from './audience.ts';

/** Why a table turns a command down. A game's own reasons come on top of these. */
export const tableRefusals = [
  'badMessage',
  'tooFast',
  'stale',
  'paused',
  'hostOnly',
  'notSeated',
  'noMatch',
  'matchRunning',
  'badSettings',
  'tooFewPlayers',
  'blankName',
  'nameTaken',
  'headTaken',
  'alreadySeated',
  'tableFull',
  'locked',
  'turnedAway',
  'noSuchPlayer',
  'playerAway',
  'playerBusy',
  'noSuchLevel',
  'noClaim',
  'hostStillHere',
  'talkOff',
  'muted',
  'blankText',
  'stillPlaying',
  'predictionsClosed',
  'alreadyPredicted',
  'rudeName',
  'votingOff',
  'doesNotFit',
  'ownWords',
  'partyRunning',
  'storageFailed',
  'matchTooLong',
  'tooManyMoves',
  'serverFault',
] as const;
export type TableRefusal = (typeof tableRefusals)[number];

/** The answer to every command. */
export type Reply = Accepted | Refused;

export interface Accepted {
  readonly ok: true;
  /** The server's clock, in answer to `ping`. */
  readonly now?: number;
  /** In answer to `findViewers`, and to `seatViewer` the one who was seated. */
  readonly viewers?: readonly ViewerEntry[];
}

export interface Refused {
  readonly ok: false;
  readonly reason: string;
  /** The field at fault. */
  readonly field?: string;
}
