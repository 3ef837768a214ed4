import { at, type Seat, seatsWhere } from '../../../engine/index.ts';
import { isAlive } from '../queries.ts';
import {
  type Kill,
  type Nation,
  type Verdict,
  type VerdictReason,
  winningReasons,
} from '../types.ts';

/** All that decides who has won a round. */
export interface Situation {
  readonly nations: readonly Nation[];
  readonly kills: readonly Kill[];
}

/** Whether each seat would win if the conditions were checked now, and why. */
export function judge(situation: Situation): Verdict[] {
  return situation.nations.map((nation, seat) => {
    const reason = shotAlly(situation, seat) ? 'shotAlly' : goals[nation](situation, seat);
    return { won: winningReasons.some((winning) => winning === reason), reason };
  });
}

export function anyoneWins(situation: Situation): boolean {
  return judge(situation).some(({ won }) => won);
}

/** Whether anyone wins now, or could after some run of kills. */
export function isWinnable(situation: Situation): boolean {
  if (anyoneWins(situation)) return true;
  const { nations, kills } = situation;
  const living = seatsWhere(nations, (_, seat) => isAlive(kills, seat));
  return living.some((by) =>
    living.some((at) => at !== by && isWinnable({ nations, kills: [...kills, { by, at }] })),
  );
}

const goals: Record<Nation, (situation: Situation, seat: Seat) => VerdictReason> = {
  russia(situation) {
    const living = livingNations(situation);
    if (living.includes('germany')) return 'germanAlive';
    return living.includes('america') ? 'americanAlive' : 'germansAndAmericansDead';
  },

  france(situation, seat) {
    const [first] = situation.kills;
    if (first && situation.nations[first.at] === 'france') {
      return first.at === seat ? 'diedFirst' : 'compatriotDiedFirst';
    }
    if (!isAlive(situation.kills, seat)) return 'diedTooLate';
    const living = livingNations(situation);
    if (living.includes('germany')) return 'germanAlive';
    if (living.includes('russia')) {
      return living.includes('america') ? 'bothPartnersAlive' : 'survivedWithRussia';
    }
    return living.includes('america') ? 'survivedWithAmerica' : 'noPartner';
  },

  germany(situation) {
    const alone = livingNations(situation).every((nation) => nation === 'germany');
    return alone ? 'foreignersDead' : 'foreignerAlive';
  },

  america(situation) {
    const living = livingNations(situation);
    if (living.includes('germany')) return 'germanAlive';
    if (living.includes('russia')) return 'russianAlive';
    const deaths = situation.kills.map((kill) => at(situation.nations, kill.at));
    const lastRussian = deaths.lastIndexOf('russia');
    const wrongOrder = lastRussian >= 0 && lastRussian < deaths.lastIndexOf('germany');
    return wrongOrder ? 'russiansDiedFirst' : 'germansThenRussiansDead';
  },
};

function livingNations({ nations, kills }: Situation): Nation[] {
  return nations.filter((_, seat) => isAlive(kills, seat));
}

function shotAlly({ nations, kills }: Situation, seat: Seat): boolean {
  if (nations[seat] === 'russia') return false;
  return kills.some((kill) => kill.by === seat && nations[kill.at] === nations[seat]);
}
