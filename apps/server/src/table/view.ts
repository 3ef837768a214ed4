import { MAX_PLAYERS, type MatchClock, type RoomSummary, type TableView } from '@standoff/protocol';
import type { Audience } from './audience.ts';
import { type Standing, turnOf } from './decision.ts';
import type { HostWatch } from './hosting.ts';
import { isLearning } from './lesson.ts';
import { settingsOf } from './lobby.ts';
import { isUnfinished } from './play.ts';

/** Built field by field, because the record holds keys and the match's seed. */
export function tableView(
  standing: Standing,
  audience: Audience,
  hostWatch: HostWatch,
  clock: MatchClock,
): TableView {
  const { record, play } = standing;
  return {
    code: record.code,
    turn: turnOf(standing),
    players: record.players.map((player) => ({
      id: player.id,
      name: player.name,
      look: player.look,
      present: player.bot !== null || audience.isConnected(player.key),
      sittingOut: player.sittingOut,
      claimed: player.claimant !== null,
      host: player.host || audience.hostsFrom(record, player.key),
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
    stageAudible: audience.hasAudibleStage,
    match: record.match &&
      play && {
        seats: record.match.seats,
        view: play.view,
        clock,
        countdown: play.countdown,
        winners: play.winners,
      },
  };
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
