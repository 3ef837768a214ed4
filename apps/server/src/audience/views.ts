// What is shown of a crowd: to everyone, to a phone, to the host, and to each viewer of themselves.
import {
  type CrowdMessages,
  type Forecast,
  questions,
  type Totals,
  type ViewerEntry,
  type ViewerIdentity,
} from '@standoff/protocol';
import { playerWithKey, type State } from '../table/state.ts';
import { isRude } from '../table/word-filter.ts';
import type { Crowd } from './crowd.ts';
import type { Viewer } from './roster.ts';

const FACES = 24;
const ON_A_PHONE = { faces: 6, choices: 3, leaders: 3 };

export function crowdMessagesOf(state: State, crowd: Crowd): CrowdMessages {
  const { roster, bets } = crowd;
  const { leaders, ranks } = roster.standings;
  const faces = [];
  for (const { record } of roster.present) {
    if (faces.push({ look: record.look, head: record.head }) === FACES) break;
  }
  return {
    crowd: { size: roster.present.size, faces },
    crowdTotals: {
      bets: { falls: bets.open.falls.totals(), wins: bets.open.wins.totals() },
      games: crowd.games.totals(),
      lastWords: crowd.lastWords.totals(),
      ghost: crowd.ghost.totals(),
    },
    leaderboard: leaders.map((viewer) => {
      const { id, look, head, points } = viewer.record;
      return {
        id,
        name: shownName(state, viewer),
        look,
        head,
        points,
        rank: ranks.get(points) ?? 1,
      };
    }),
  };
}

/** A phone needs the faces and the totals only while it shows the stage itself. */
export function forPhone(
  { crowd, crowdTotals, leaderboard }: CrowdMessages,
  showsStage: boolean,
): CrowdMessages {
  const top = <Choice>(totals: Totals<Choice>): Totals<Choice> =>
    showsStage ? totals.slice(0, ON_A_PHONE.choices) : [];
  const { bets, games, lastWords, ghost } = crowdTotals;
  return {
    crowd: { size: crowd.size, faces: showsStage ? crowd.faces.slice(0, ON_A_PHONE.faces) : [] },
    crowdTotals: {
      bets: { falls: top(bets.falls), wins: top(bets.wins) },
      games: top(games),
      lastWords: top(lastWords),
      ghost: top(ghost),
    },
    leaderboard: showsStage ? leaderboard.slice(0, ON_A_PHONE.leaders) : [],
  };
}

/** A name is text on a stream. It is checked as it is shown, since the filter may come on later. */
export function shownName(state: State, viewer: Viewer): string | null {
  const { name, muted } = viewer.record;
  return name === null || muted || isPending(state, viewer) || isRude(state, name) ? null : name;
}

export function entryOf(state: State, { roster }: Crowd, viewer: Viewer): ViewerEntry {
  const { id, name, look, head, muted, removed } = viewer.record;
  return {
    id,
    name,
    look,
    head,
    isPending: isPending(state, viewer),
    points: roster.pointsOf(viewer),
    reactions: viewer.reactions,
    present: roster.present.has(viewer),
    muted,
    removed,
  };
}

export function viewerIdentityOf(state: State, crowd: Crowd, viewer: Viewer): ViewerIdentity {
  const { id, name, look, head, muted } = viewer.record;
  return {
    id,
    name,
    look,
    head,
    isPending: isPending(state, viewer),
    muted,
    rank: crowd.roster.standings.ranks.get(crowd.roster.pointsOf(viewer)) ?? null,
    vote: crowd.games.choices.get(viewer) ?? null,
    haunt: crowd.ghost.choices.get(viewer) ?? null,
    // The one way by which the seat code reaches the audience's room.
    ...(playerWithKey(state.record, viewer.key) && { seatCode: state.record.code }),
  };
}

export function forecastOf({ record }: State, { roster, bets }: Crowd, viewer: Viewer): Forecast {
  const picks: Partial<Record<keyof Forecast['picks'], number>> = {};
  for (const question of questions) {
    const seat = bets.open[question].choices.get(viewer);
    if (seat !== undefined) picks[question] = seat;
  }
  const { last } = viewer;
  const isOfThisMatch = last && last.match === record.match?.replay;
  return { picks, points: roster.pointsOf(viewer), last: isOfThisMatch ? last.result : null };
}

export function isPending({ record }: State, { record: { name, approved } }: Viewer): boolean {
  return record.approval && name !== null && !approved;
}
