import type { Audience } from './audience.ts';
import type { Ledger } from './ledger.ts';
import { isLearning } from './lesson.ts';
import type { Conditions } from './pacing.ts';
import { seatOf } from './record.ts';

/** All that bears on whether a match's clock runs. */
export function conditionsOf(ledger: Ledger, audience: Audience): Conditions {
  const { record, storageIsDown } = ledger;
  const seated = record.players.filter(
    (player) => player.bot === null && seatOf(record, player) !== null,
  );
  const here = seated.filter(({ key }) => audience.isConnected(key));
  return {
    storageIsDown,
    pausedByHost: record.match?.pausedByHost ?? false,
    everyoneIsHere: here.length === seated.length,
    // With nobody in a seat but bots, the match plays out for whoever is watching.
    nobodyIsHere: (seated.length > 0 ? here.length : audience.size) === 0,
    hostIsHere: audience.hasHost,
    someoneIsLearning: here.some((player) => isLearning(ledger, player)),
  };
}
