import { gameIds, isGameId, type Settings } from '@standoff/rules';
import { withLevelsFor } from './bots.ts';
import { newDeal, seal } from './deal.ts';
import {
  type Decision,
  type Refused,
  type Rewrite,
  refused,
  type Situation,
  type Standing,
  turnOf,
} from './decision.ts';
import { NEW_EVENING } from './evening.ts';
import { beginPlay, gameOf } from './play.ts';
import type { Player, TableRecord } from './record.ts';
import { upNext } from './rotation.ts';
import { replayIdFrom } from './tokens.ts';

/** A game, and settings that are known to suit it. */
export interface Setup {
  readonly game: string;
  readonly settings: Settings;
}

/** Fills in the defaults, or names the field at fault. */
export function checkSetup(game: string = gameIds[0] ?? '', chosen: object = {}): Setup | Refused {
  if (!isGameId(game)) return refused('badSettings', 'game');
  const parsed = gameOf(game).settings.safeParse(chosen);
  if (parsed.success) return { game, settings: parsed.data as Settings };
  const [issue] = parsed.error.issues;
  const name = issue?.code === 'unrecognized_keys' ? issue.keys[0] : issue?.path[0];
  return refused('badSettings', name === undefined ? 'settings' : `settings.${String(name)}`);
}

export function newRecord(
  code: string,
  hostKey: string,
  { game, settings }: Setup,
  serverSeed: string,
): TableRecord {
  return {
    code,
    hostKey,
    players: [],
    nextPlayerId: 1,
    notices: [],
    game,
    settings: { [game]: settings },
    tempo: { pace: 'normal', narrator: 'automatic' },
    locked: false,
    approval: false,
    applicants: [],
    codeHidden: false,
    talk: 'all',
    theme: 'classic',
    finished: 0,
    evening: NEW_EVENING,
    nextDeal: newDeal(serverSeed),
    baseTurn: 0,
    match: null,
  };
}

export function settingsOf(record: TableRecord): Settings {
  return record.settings[record.game] ?? {};
}

export function withSetup(record: TableRecord, { game, settings }: Setup): TableRecord {
  return { ...record, game, settings: { ...record.settings, [game]: settings } };
}

/** The settings last used for a game, or its defaults if there are none that it still takes. */
export function rememberedSetup(record: TableRecord, game: string): Setup | Refused {
  const setup = checkSetup(game, record.settings[game]);
  return 'refused' in setup ? checkSetup(game) : setup;
}

export function chooseGame(situation: Situation, game: string): Decision {
  const setup = rememberedSetup(situation.record, game);
  if ('refused' in setup) return setup;
  return backToLobby(situation, withLevelsFor(withSetup(situation.record, setup)));
}

export function setSetting({ record }: Situation, name: string, value: unknown): Decision {
  const settings = settingsOf(record);
  if (!Object.hasOwn(settings, name)) return refused('badSettings', name);
  const setup = checkSetup(record.game, { ...settings, [name]: value });
  return 'refused' in setup ? refused('badSettings', name) : { record: withSetup(record, setup) };
}

export function reorder({ record }: Situation, order: readonly number[]): Decision {
  const players = [...new Set(order)].flatMap((id) => record.players.filter((p) => p.id === id));
  const namesEachOnce = players.length === order.length && order.length === record.players.length;
  return namesEachOnce ? { record: { ...record, players } } : refused('stale', 'order');
}

export function playersUpNext(record: TableRecord): readonly Player[] {
  return upNext(record, gameOf(record.game).seats(settingsOf(record)).max);
}

export function start(situation: Situation, teach: boolean): Decision {
  const { record, newSeed } = situation;
  const game = gameOf(record.game);
  const settings = settingsOf(record);
  const playing = playersUpNext(record);
  if (playing.length < game.seats(settings).min) return refused('tooFewPlayers');

  const { seed, proof } = seal(record.nextDeal, playing);
  const header = { seats: playing.length, settings, seed, tempo: record.tempo };
  const match = {
    version: game.version,
    header,
    proof,
    replay: replayIdFrom(newSeed()),
    counted: false,
    seats: playing.map(({ id, name, look }) => ({ player: id, name, look })),
    pausedByHost: false,
    learners: playing.filter(({ bot }) => teach && bot === null).map(({ id }) => id),
  };
  const lineup = playing.map(({ bot }) => bot);
  return {
    record: {
      ...record,
      match,
      baseTurn: turnOf(situation) + 1,
      nextDeal: newDeal(newSeed()),
      evening: { ...record.evening, closed: false },
    },
    ...beginPlay(game, header, lineup),
  };
}

export function endMatch(situation: Situation): Decision {
  return situation.play ? backToLobby(situation, situation.record) : refused('noMatch');
}

/** This record, without the match that may still be on show. */
export function backToLobby(standing: Standing, record: TableRecord): Rewrite {
  if (!standing.play) return { record };
  return { record: { ...record, match: null, baseTurn: turnOf(standing) + 1 }, play: null };
}
