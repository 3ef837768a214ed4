import { at, type Seat, seatsWhere, sum } from '../../../engine/index.ts';
import { bestHands, ghostsOn, rivalOf, trueTeam } from '../queries.ts';
import {
  type Award,
  type Ending,
  type Faction,
  factions,
  type RoleId,
  roles,
  type ScoreLine,
  type Shot,
  type Totals,
} from '../types.ts';

/** A player after the bang. */
interface Scored {
  readonly identity: Faction;
  readonly role: RoleId;
  readonly alive: boolean;
  readonly haunting?: Seat | null;
}

export function fastResult(players: readonly Scored[]): { ending: Ending; winners: Seat[] } {
  const mole = players.findIndex(({ role }) => role === 'mole');
  if (at(players, mole).alive) return { ending: { reason: 'moleSurvived' }, winners: [mole] };
  if (players.every(({ alive }) => !alive)) {
    return { ending: { reason: 'everyoneDied' }, winners: [mole] };
  }
  const winners = seatsWhere(players, (_, seat) => seat !== mole);
  return { ending: { reason: 'moleKilled' }, winners };
}

/** `crowd` is whom the crowd's ghost haunts. */
export function scoreLines(
  players: readonly Scored[],
  shots: readonly Shot[],
  crowd: Seat | null = null,
): ScoreLine[] {
  return players.flatMap(({ identity, role, alive }, seat): ScoreLine[] => {
    const team = trueTeam(identity, role);
    const { worth } = roles[role];
    if (ghostsOn(players, seat).length > 0 || crowd === seat)
      return [{ reason: 'haunted', seat, by: [], team, points: worth }];
    if (alive) return [{ reason: 'survived', seat, by: [], team, points: 1 + worth }];
    const shootersOf = (side: Faction): Seat[] =>
      membersOf(players, side).filter((by) => shots.some((s) => s.by === by && s.at === seat));
    const rivals = rivalOf(team);
    const lines: ScoreLine[] = [
      { reason: 'shotByRivals', seat, by: shootersOf(rivals), team: rivals, points: worth },
      { reason: 'shotByOwnTeam', seat, by: shootersOf(team), team, points: 0 - worth },
    ];
    return lines.filter(({ by }) => by.length > 0);
  });
}

export function totalsOf(lines: readonly ScoreLine[]): Totals {
  const total = (faction: Faction): number =>
    sum(lines.filter(({ team }) => team === faction).map(({ points }) => points));
  return { official: total('official'), syndicate: total('syndicate') };
}

export function awardCard(players: readonly Scored[], totals: Totals): Award {
  const to = (taker: Faction, reason: Award['reason']): Award => ({
    reason,
    taker,
    totals,
    winners: membersOf(players, taker),
  });
  const empty = factions.find((faction) => membersOf(players, faction).length === 0);
  if (empty) {
    const enough = totals[rivalOf(empty)] > players.length;
    return enough ? to(rivalOf(empty), 'beatEmptyTeam') : to(empty, 'lostToEmptyTeam');
  }
  const higher = factions.find((faction) => totals[faction] > totals[rivalOf(faction)]);
  return higher ? to(higher, 'higherScore') : { reason: 'level', taker: null, totals, winners: [] };
}

export function storyEnding(takers: readonly (Faction | null)[]): Ending {
  const hands = factions.map((faction) =>
    takers.flatMap((taker, index) => (taker === faction ? [index + 1] : [])),
  );
  // No two cards have the same doves, so with three cards the factions cannot tie.
  const [best] = bestHands(hands);
  if (best === undefined) return { reason: 'noCardTaken' };
  const level = hands.every((cards) => cards.length === at(hands, best).length);
  return { reason: level ? 'mostDoves' : 'mostCards', faction: at(factions, best) };
}

function membersOf(players: readonly Scored[], team: Faction): Seat[] {
  return seatsWhere(players, ({ identity, role }) => trueTeam(identity, role) === team);
}
