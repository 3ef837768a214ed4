import {
  MAX_PLAYERS,
  type MatchClock,
  type MatchView,
  type RoomSummary,
  type TableView,
} from '@standoff/protocol';
import type { Audience } from './audience.ts';
import { type Standing, turnOf } from './decision.ts';
import type { HostWatch } from './hosting.ts';
import { isLearning } from './lesson.ts';
import { playersUpNext, settingsOf } from './lobby.ts';
import { isUnfinished } from './play.ts';
import type { Book } from './predictions.ts';

/** Built field by field, because the record holds keys and the match's seed. */
export function tableView(
  standing: Standing,
  audience: Audience,
  hostWatch: HostWatch,
  clock: MatchClock,
): TableView {
  const { record, play } = standing;
  const { closed, tally, matches } = record.evening;
  const upNext = playersUpNext(record);
  return {
    code: record.code,
    turn: turnOf(standing),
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
    match: record.match &&
      play && {
        seats: record.match.seats,
        view: play.view,
        clock,
        countdown: play.countdown,
        winners: play.winners,
        seers: seersOf(play.book),
      },
  };
}

function seersOf({ seers }: Book): MatchView['seers'] {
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
