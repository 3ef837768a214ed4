import {
  type LobbyView,
  MAX_PLAYERS,
  type MatchClock,
  type MatchView,
  type RoomSummary,
} from '@standoff/protocol';
import type { Audience } from './audience.ts';
import type { Standing } from './decision.ts';
import type { HostWatch } from './hosting.ts';
import { isLearning } from './lesson.ts';
import { playersUpNext, settingsOf } from './lobby.ts';
import { isUnfinished } from './play.ts';
import type { Book } from './predictions.ts';

const NO_SEERS: MatchView['seers'] = { players: [], others: 0 };

/** Built field by field, because the record holds keys and the match's seed. */
export function lobbyView(standing: Standing, audience: Audience, hostWatch: HostWatch): LobbyView {
  const { record, play } = standing;
  const { closed, tally, matches } = record.evening;
  const upNext = playersUpNext(record);
  return {
    code: record.code,
    players: record.players.map((player) => ({
      id: player.id,
      name: player.name,
      look: player.look,
      present: player.bot !== null || audience.isConnected(player.key),
      sittingOut: player.sittingOut,
      upNext: upNext.includes(player),
      muted: player.muted,
      claimed: player.claimant !== null,
      host: player.host || audience.hostsFrom(player.key),
      bot: player.bot,
      learning: isLearning(standing, player),
    })),
    game: record.game,
    settings: settingsOf(record),
    pace: record.tempo.pace,
    narrator: record.tempo.narrator,
    standIn: isUnfinished(play) && hostWatch.standsIn(record.tempo),
    hostless: hostWatch.hostless,
    locked: record.locked,
    approval: record.approval,
    codeHidden: record.codeHidden,
    talk: record.talk,
    theme: record.theme,
    commitment: record.nextDeal.commitment,
    evening: { closed, tally, matches },
    stageAudible: audience.hasAudibleStage,
  };
}

export function matchView({ record, play }: Standing, clock: MatchClock): MatchView | null {
  if (!record.match || !play) return null;
  const { view, countdown, winners, book } = play;
  return { seats: record.match.seats, view, clock, countdown, winners, seers: seersOf(book) };
}

function seersOf({ seers }: Book): MatchView['seers'] {
  if (seers.length === 0) return NO_SEERS;
  const players = seers.filter((by) => typeof by === 'number');
  return { players, others: seers.length - players.length };
}

export function summaryOf({ record, play }: Standing): RoomSummary {
  return {
    code: record.code,
    game: record.game,
    players: record.players.length,
    playing: isUnfinished(play),
    locked: record.locked,
    full: record.players.length >= MAX_PLAYERS,
  };
}
