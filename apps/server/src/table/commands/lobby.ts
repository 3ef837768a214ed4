import type { Command } from '@standoff/protocol';
import type { CommonLevel } from '@standoff/rules/bots';
import { type Change, type Context, type Decision, refuse, save } from '../change.ts';
import { botOf } from '../match/bots.ts';
import { newDeal, sealDeal } from '../match/deal.ts';
import { beginMatch, gameOf } from '../match/live-match.ts';
import { runningPacing } from '../match/pacing.ts';
import { playersUpNext } from '../match/rotation.ts';
import { checkSetup, rememberedSetup, settingsOf, withSetup } from '../match/setup.ts';
import { NEW_EVENING } from '../match/tally.ts';
import type { Player, TableRecord } from '../record.ts';
import { type State, turnOf } from '../state.ts';
import { replayIdFrom } from '../tokens.ts';

const USUAL_LEVEL: CommonLevel = 'normal';

/** A bot's level that only the last game had gives way to the usual one. */
export function chooseGame(state: State, game: string): Decision {
  const setup = rememberedSetup(state.record, game);
  if ('reason' in setup) return setup;
  const { levels } = botOf(game);
  const players = state.record.players.map((player) =>
    player.bot === null || levels.includes(player.bot) ? player : { ...player, bot: USUAL_LEVEL },
  );
  return backToLobby(state, withSetup({ ...state.record, players }, setup));
}

export function setSetting(
  state: State,
  { name, value }: Command & { type: 'setSetting' },
): Decision {
  const { record } = state;
  const settings = settingsOf(record);
  if (!Object.hasOwn(settings, name)) return refuse('badSettings', name);
  const setup = checkSetup(record.game, { ...settings, [name]: value });
  return 'reason' in setup ? refuse('badSettings', name) : save(state, withSetup(record, setup));
}

export function reorder(state: State, order: readonly number[]): Decision {
  const { record } = state;
  const players = [...new Set(order)].flatMap((id) => record.players.filter((p) => p.id === id));
  const namesEachOnce = players.length === order.length && order.length === record.players.length;
  return namesEachOnce ? save(state, { ...record, players }) : refuse('stale', 'order');
}

export function contribute(
  state: State,
  player: Player,
  { commitment, randomness }: Command & { type: 'contribute' },
): Decision {
  const { record } = state;
  const { nextDeal } = record;
  // The first stands, so that a device which was told "ok" finds its own in the proof.
  const first = nextDeal.contributions[player.id] ?? randomness;
  if (commitment !== nextDeal.commitment || first !== randomness) return refuse('stale');
  const ofPlayers = Object.entries(nextDeal.contributions).filter(([id]) =>
    record.players.some((each) => each.id === Number(id)),
  );
  const contributions = { ...Object.fromEntries(ofPlayers), [player.id]: randomness };
  return {
    ...save(state, { ...record, nextDeal: { ...nextDeal, contributions } }),
    sameLobby: true,
  };
}

export function start(state: State, teach: boolean, { now, newSeed }: Context): Decision {
  const game = gameOf(state.record.game);
  const settings = settingsOf(state.record);
  const playing = playersUpNext(state);
  if (playing.length < game.seats(settings).min) return refuse('tooFewPlayers');

  const { seed, proof } = sealDeal(state.record.nextDeal, playing);
  const match = {
    version: game.version,
    header: { seats: playing.length, settings, seed, tempo: state.record.tempo },
    proof,
    replay: replayIdFrom(newSeed()),
    counted: false,
    seats: playing.map(({ id, name, look }) => ({ player: id, name, look })),
    pausedByHost: false,
    learners: playing.filter(({ bot }) => teach && bot === null).map(({ id }) => id),
  };
  const record = {
    ...state.record,
    match,
    baseTurn: turnOf(state) + 1,
    nextDeal: newDeal(newSeed()),
    evening: { ...state.record.evening, closed: false },
  };
  const { live, ...news } = beginMatch(record, match);
  return { ...save({ ...state, live, pacing: runningPacing(now) }, record), ...news };
}

export function endMatch(state: State): Decision {
  return state.live ? backToLobby(state, state.record) : refuse('noMatch');
}

export function setEvening(
  state: State,
  command: Command & { type: 'closeEvening' | 'newEvening' },
): Change {
  const { record } = state;
  const evening = 'closed' in command ? { ...record.evening, closed: command.closed } : NEW_EVENING;
  return backToLobby(state, { ...record, evening });
}

/** Saves this record, without the match that may still be on show. */
function backToLobby(state: State, record: TableRecord): Change {
  if (!state.live) return save(state, record);
  return save({ ...state, live: null }, { ...record, match: null, baseTurn: turnOf(state) + 1 });
}
