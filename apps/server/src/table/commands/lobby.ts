import type { CommonLevel } from '@standoff/rules/bots';
import { type Change, refuse, save, set } from '../change.ts';
import { botOf } from '../match/bots.ts';
import { newDeal, sealDeal } from '../match/deal.ts';
import { beginMatch, gameOf } from '../match/live-match.ts';
import { runningPacing } from '../match/pacing.ts';
import { playersUpNext } from '../match/rotation.ts';
import { checkSetup, rememberedSetup, settingsOf, withSetup } from '../match/setup.ts';
import { NEW_EVENING } from '../match/tally.ts';
import { type TableRecord, withPlayer } from '../record.ts';
import { type State, turnOf } from '../state.ts';
import { replayIdFrom } from '../tokens.ts';
import type { Handlers } from './handlers.ts';

const USUAL_LEVEL: CommonLevel = 'normal';

export const lobbyHandlers = {
  /** A bot's level that only the last game had gives way to the usual one. */
  chooseGame(state, { game }) {
    const setup = rememberedSetup(state.record, game);
    if ('reason' in setup) return setup;
    const { levels } = botOf(game);
    const players = state.record.players.map((player) =>
      player.bot === null || levels.includes(player.bot) ? player : { ...player, bot: USUAL_LEVEL },
    );
    return backToLobby(state, withSetup({ ...state.record, players }, setup));
  },

  setSetting(state, { name, value }) {
    const { record } = state;
    const settings = settingsOf(record);
    if (!Object.hasOwn(settings, name)) return refuse('badSettings', name);
    const setup = checkSetup(record.game, { ...settings, [name]: value });
    return 'reason' in setup ? refuse('badSettings', name) : save(state, withSetup(record, setup));
  },

  reorder(state, { order }) {
    const { record } = state;
    const players = [...new Set(order)].flatMap((id) => record.players.filter((p) => p.id === id));
    const namesEachOnce = players.length === order.length && order.length === record.players.length;
    return namesEachOnce ? set(state, { players }) : refuse('stale', 'order');
  },

  sitOut: (state, { player, out }) =>
    save(state, withPlayer(state.record, player, { sittingOut: out })),

  contribute(state, { commitment, randomness }, { player }) {
    const { record } = state;
    const { nextDeal } = record;
    // The first stands, so that a device which was told "ok" finds its own in the proof.
    const first = nextDeal.contributions[player.id] ?? randomness;
    if (commitment !== nextDeal.commitment || first !== randomness) return refuse('stale');
    const ofPlayers = Object.entries(nextDeal.contributions).filter(([id]) =>
      record.players.some((each) => each.id === Number(id)),
    );
    const contributions = { ...Object.fromEntries(ofPlayers), [player.id]: randomness };
    return { ...set(state, { nextDeal: { ...nextDeal, contributions } }), sameLobby: true };
  },

  start(state, { teach }, { now, newSeed }) {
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
  },

  endMatch: (state) => (state.live ? backToLobby(state, state.record) : refuse('noMatch')),
  closeEvening: (state, { closed }) =>
    backToLobby(state, { ...state.record, evening: { ...state.record.evening, closed } }),
  newEvening: (state) => backToLobby(state, { ...state.record, evening: NEW_EVENING }),
} satisfies Partial<Handlers>;

/** Saves this record, without the match that may still be on show. */
function backToLobby(state: State, record: TableRecord): Change {
  if (!state.live) return save(state, record);
  return save({ ...state, live: null }, { ...record, match: null, baseTurn: turnOf(state) + 1 });
}
