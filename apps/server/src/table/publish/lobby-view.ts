import { isSameData, type LobbyView, type RoomSummary } from '@standoff/protocol';
import { isLearning, standInTempo } from '../match/pacing.ts';
import { playersUpNext } from '../match/rotation.ts';
import { settingsOf } from '../match/setup.ts';
import { hasControls, isPresent, roleOf, type State, unfinishedMatch } from '../state.ts';

/** Built field by field, because the record holds keys and the match's seed. */
export function lobbyView(state: State): LobbyView {
  const { record, clients, host } = state;
  const { closed, tally, matches } = record.evening;
  const upNext = playersUpNext(state);
  const hosts = clients
    .map(({ connection }) => roleOf(record, connection.keys))
    .filter((role) => role.host);
  const needsHost = !isSameData(record.tempo, standInTempo(record.tempo));
  return {
    code: record.code,
    players: record.players.map((player) => ({
      id: player.id,
      name: player.name,
      look: player.look,
      present: isPresent(state, player),
      sittingOut: player.sittingOut,
      upNext: upNext.includes(player),
      muted: player.muted,
      claimed: player.claimant !== null,
      host: hasControls(record, player) || hosts.some((role) => role.player === player),
      bot: player.bot,
      learning: isLearning(state, player),
    })),
    game: record.game,
    // A preset follows the head count, but a match keeps what it began with.
    settings: {
      ...settingsOf(record),
      ...(unfinishedMatch(state) && record.match?.header.settings),
    },
    pace: record.tempo.pace,
    narrator: record.tempo.narrator,
    standIn: unfinishedMatch(state) !== null && needsHost && host.status !== 'here',
    hostless: host.status === 'gone',
    locked: record.locked,
    approval: record.approval,
    codeHidden: record.codeHidden,
    talk: record.talk,
    theme: record.theme,
    commitment: record.nextDeal.commitment,
    evening: { closed, tally, matches },
    stageAudible: clients.some(({ isAudible }) => isAudible),
  };
}

export function summaryOf(state: State): RoomSummary {
  const { record } = state;
  return {
    code: record.code,
    game: record.game,
    players: record.players.length,
    playing: unfinishedMatch(state) !== null,
    locked: record.locked,
    full: record.players.length >= record.places,
  };
}
