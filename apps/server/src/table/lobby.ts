import { gameIds, isGameId, type Settings } from '@standoff/rules';
import { withLevelsFor } from './bots.ts';
import { type Decision, type Refused, refused, type Situation, turnOf } from './decision.ts';
import { beginPlay, gameOf } from './play.ts';
import type { TableRecord } from './record.ts';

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

export function newRecord(code: string, hostKey: string, { game, settings }: Setup): TableRecord {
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
  const record = withLevelsFor(withSetup(situation.record, setup));
  return situation.play ? endMatch({ ...situation, record }) : { record };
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

export function start(situation: Situation, teach: boolean): Decision {
  const { record } = situation;
  const game = gameOf(record.game);
  const settings = settingsOf(record);
  const playing = record.players.filter(({ sittingOut }) => !sittingOut);
  const seats = playing.map(({ id, name, look }) => ({ player: id, name, look }));
  const { min, max } = game.seats(settings);
  if (seats.length < min) return refused('tooFewPlayers');
  if (seats.length > max) return refused('tooManyPlayers');

  const header = { seats: seats.length, settings, seed: situation.newSeed(), tempo: record.tempo };
  const learners = playing.filter(({ bot }) => teach && bot === null).map(({ id }) => id);
  const match = { version: game.version, header, seats, pausedByHost: false, learners };
  const lineup = playing.map(({ bot }) => bot);
  const baseTurn = turnOf(situation) + 1;
  return { record: { ...record, match, baseTurn }, ...beginPlay(game, header, lineup) };
}

export function endMatch(situation: Situation): Decision {
  if (!situation.play) return refused('noMatch');
  const baseTurn = turnOf(situation) + 1;
  return { record: { ...situation.record, match: null, baseTurn }, play: null };
}
