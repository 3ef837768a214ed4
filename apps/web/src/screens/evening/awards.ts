import type { TallyRow } from '@standoff/protocol';

/** An award that so many share says nothing of any of them. */
const MOST_SHARING = 3;

const measures = {
  champion: (row) => row.wins,
  sharpshooter: (row) => row.deeds.hit,
  oracle: (row) => row.foresight,
  mostWanted: (row) => row.deeds.targeted,
  untouchable: (row) => row.deeds.dodged,
  allTalk: (row) => row.deeds.bluffed,
  peacemaker: (row) => row.deeds.yielded,
  hardLuck: (row) => row.deeds.fell,
} satisfies Record<string, (row: TallyRow) => number | undefined>;

type AwardId = keyof typeof measures;

export interface Award {
  readonly id: AwardId;
  readonly count: number;
  readonly holders: readonly TallyRow[];
}

/** Each goes to whoever did most of a thing. What nobody did earns nothing. */
export function awardsOf(tally: readonly TallyRow[]): Award[] {
  return (Object.keys(measures) as AwardId[]).flatMap((id) => {
    const count = Math.max(0, ...tally.map((row) => measures[id](row) ?? 0));
    const holders = tally.filter((row) => measures[id](row) === count);
    const isTelling = id === 'champion' || holders.length <= MOST_SHARING;
    return count > 0 && isTelling ? [{ id, count, holders }] : [];
  });
}
