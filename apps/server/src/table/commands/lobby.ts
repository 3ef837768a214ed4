import { isGameId } from '@standoff/rules';
import type { CommonLevel } from '@standoff/rules/bots';
import { type Change, type Context, type Decision, refuse, save, set } from '../change.ts';
import { botOf } from '../match/bots.ts';
import { newDeal, sealDeal } from '../match/deal.ts';
import { beginMatch, gameOf } from '../match/live-match.ts';
import { runningPacing } from '../match/pacing.ts';
import { heatsFor, playersUpNext } from '../match/rotation.ts';
import { seatsFor } from '../match/seating.ts';
import { checkSetup, settingsOf, withSetup } from '../match/setup.ts';
import { NEW_EVENING } from '../match/tally.ts';
import { hasPartyToCome, leadingGame, withoutVotes } from '../party/ballot.ts';
import { hasLastWordsToVoteOn } from '../party/last-words.ts';
import { type TableRecord, withPlayer } from '../record.ts';
import { type State, turnOf } from '../state.ts';
import { replayIdFrom } from '../tokens.ts';
import type { Handlers } from './handlers.ts';

const USUAL_LEVEL: CommonLevel = 'normal';

export const lobbyHandlers = {
  /** The host's choice overrules the votes so far. */
  chooseGame(state, { game }) {
    if (!isGameId(game)) return refuse('badSettings', 'game');
    const { record } = state;
    // In a party the choice would be lost to the game that has waited longest.
    if (hasPartyToCome(record)) return refuse('partyRunning');
    return backToLobby(state, withGame(withoutVotes(record), game));
  },

  setSetting(state, { name, value }) {
    const { record } = state;
    const { game, presetChanges } = record;
    const settings = settingsOf(record);
    if (!Object.hasOwn(settings, name)) return refuse('badSettings', name);
    const setup = checkSetup(game, { ...settings, [name]: value });
    if ('reason' in setup) return refuse('badSettings', name);
    if (record.preset === 'book') return save(state, withSetup(record, setup));
    return set(state, {
      presetChanges: { ...presetChanges, [game]: { ...presetChanges[game], [name]: value } },
    });
  },

  choosePreset: (state, { preset }) => set(state, { preset, presetChanges: {}, settings: {} }),

  setHeats: (state, { heats }) => set(state, { heats }),

  setVoting(state, { voting }) {
    if (hasPartyToCome(state.record)) return refuse('partyRunning');
    return save(state, { ...withoutVotes(state.record), voting });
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

  start: (state, { teach }, context) => startMatch(state, teach, context),
  endMatch: (state) => (state.live ? backToLobby(state, state.record) : refuse('noMatch')),
  closeEvening(state, { closed }) {
    const { party, evening } = state.record;
    const ended = closed && party ? { ...party, isOver: true } : null;
    return backToLobby(state, { ...state.record, party: ended, evening: { ...evening, closed } });
  },
  newEvening(state) {
    const { audience: last } = state.record;
    const audience = last && { ...last, evening: last.evening + 1, lastWords: null };
    return backToLobby(state, { ...state.record, party: null, evening: NEW_EVENING, audience });
  },
} satisfies Partial<Handlers>;

export function startMatch(
  state: State,
  teach: boolean | undefined,
  { now, newSeed }: Context,
): Decision {
  const game = gameOf(state.record.game);
  const settings = settingsOf(state.record);
  const playing = playersUpNext(state);
  if (playing.length < game.seats(settings).min) return refuse('tooFewPlayers');

  const { party } = state.record;
  const heats = heatsFor(state);
  const format = { settings, ...(heats && { heats }) };
  const seats = seatsFor(state.record, playing, format);
  const { seed, proof } = sealDeal(state.record.nextDeal, seats);
  const match = {
    version: game.version,
    header: { seats: seats.length, ...format, seed, tempo: state.record.tempo },
    proof,
    replay: replayIdFrom(newSeed()),
    counted: false,
    seats,
    pausedByHost: false,
    learners: playing.filter(({ bot }) => teach && bot === null).map(({ id }) => id),
  };
  const record = {
    ...withoutVotes(state.record),
    party: party && !party.isOver ? { ...party, isPaused: false } : null,
    match,
    baseTurn: turnOf(state) + 1,
    nextDeal: newDeal(newSeed()),
    evening: { ...state.record.evening, closed: false },
  };
  const { live, ...news } = beginMatch(record, match);
  return { ...save({ ...state, live, pacing: runningPacing(now) }, record), ...news };
}

/** Saves this record, without the match that may still be on show. */
export function backToLobby(before: State, record: TableRecord): Change {
  const baseTurn = before.live ? turnOf(before) + 1 : record.baseTurn;
  const state = { ...before, live: null, record: { ...record, match: null, baseTurn } };
  // After a party come the awards, unless there are last words to vote on first.
  const closed =
    record.evening.closed || (record.party?.isOver === true && !hasLastWordsToVoteOn(state));
  return save(state, { ...withLeadingGame(state), evening: { ...record.evening, closed } });
}

export function withLeadingGame(state: State): TableRecord {
  const game = state.record.voting && leadingGame(state);
  return game ? withGame(state.record, game) : state.record;
}

/** A bot's level that only the last game had gives way to the usual one. */
function withGame(record: TableRecord, game: string): TableRecord {
  const { levels } = botOf(game);
  const players = record.players.map((player) =>
    player.bot === null || levels.includes(player.bot) ? player : { ...player, bot: USUAL_LEVEL },
  );
  return { ...record, game, players };
}
