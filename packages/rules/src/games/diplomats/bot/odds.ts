import { allSeats, at, type Seat, sum } from '../../../engine/index.ts';
import { judge, type Situation } from '../phases/goals.ts';
import { isAlive } from '../queries.ts';
import { DIPLOMATS, type DiplomatsView, type Kill, type Nation, nations } from '../types.ts';

/** The shooter of a kill that is only foreseen, or whose shooter makes no difference. */
export const SOMEONE = -1;

/** One way that the hidden cards could lie. */
export type PossibleDeal = readonly Nation[];

interface Outlook {
  /** Someone wins here, if the conditions are checked. */
  readonly decided: boolean;
  /** Each seat's chance of winning the round, if from here on anyone may be the next to fall. */
  readonly chances: readonly number[];
}

/**
 * A cache. Every decision asks about the same situations many times, and there are only some
 * thousands.
 */
const outlooks = new Map<string, Outlook>();

/** The deals that fit what I can see. With a full deck they are near enough equally likely. */
export function possibleDeals(view: DiplomatsView, me: Seat, mine: Nation): PossibleDeal[] {
  const seen = view.diplomats.map(({ nation }, seat) => (seat === me ? mine : nation));
  const deals = seen.reduce<PossibleDeal[]>(
    (starts, known) =>
      starts.flatMap((start) => (known ? [known] : nations).map((next) => [...start, next])),
    [[]],
  );
  const dealable = (deal: PossibleDeal): boolean =>
    view.settings.deck === 'full' || new Set(deal).size === DIPLOMATS;
  // The round has gone on, so the last kill did not win it for anyone.
  const goesOn = (deal: PossibleDeal): boolean =>
    view.kills.length === 0 || !outlookOf({ nations: deal, kills: view.kills }).decided;
  return deals.filter((deal) => dealable(deal) && goesOn(deal));
}

/** What these kills are worth to me: my chance of the round, less a part of the others'. */
export function worthOf(
  deals: readonly PossibleDeal[],
  weights: readonly number[],
  kills: readonly Kill[],
  me: Seat,
): number {
  const worths = deals.map((deal, index) => {
    const { chances } = outlookOf({ nations: deal, kills });
    return at(weights, index) * (at(chances, me) - 0.15 * (sum(chances) - at(chances, me)));
  });
  return sum(worths) / sum(weights);
}

function outlookOf(situation: Situation): Outlook {
  const deal = situation.nations;
  const deaths = situation.kills.map((kill) =>
    deal[kill.by] === deal[kill.at] ? `${kill.at} by ${kill.by}` : kill.at,
  );
  const key = `${deal} ${deaths}`;
  const outlook = outlooks.get(key) ?? computeOutlook(situation);
  outlooks.set(key, outlook);
  return outlook;
}

function computeOutlook(situation: Situation): Outlook {
  const seats = allSeats(DIPLOMATS);
  const won = judge(situation).map((verdict) => Number(verdict.won));
  const decided = won.includes(1);
  const living = seats.filter((seat) => isAlive(situation.kills, seat));
  if (decided || living.length === 1) return { decided, chances: won };
  const next = living.map((victim) =>
    outlookOf({ ...situation, kills: [...situation.kills, { by: SOMEONE, at: victim }] }),
  );
  const chances = seats.map((seat) => sum(next.map((one) => at(one.chances, seat))) / next.length);
  return { decided, chances };
}
