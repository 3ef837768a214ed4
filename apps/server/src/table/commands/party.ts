// The vote for the next game, and the party that starts each match by itself.
import { fitsEveryone } from '@standoff/protocol';
import { type Context, type Decision, refuse, save, update } from '../change.ts';
import { standInTempo } from '../match/pacing.ts';
import { candidatesOf, hasPartyToCome, leadingGame } from '../party/ballot.ts';
import { withMatch, withPlayer } from '../record.ts';
import type { State } from '../state.ts';
import type { Handlers } from './handlers.ts';
import { backToLobby, startMatch, withLeadingGame } from './lobby.ts';

export const partyHandlers = {
  vote(state, { game }, { player }) {
    if (!state.record.voting) return refuse('votingOff');
    const candidate = candidatesOf(state).find((each) => each.game === game);
    if (!candidate) return refuse('badMessage', 'game');
    if (hasPartyToCome(state.record) && !fitsEveryone(candidate)) return refuse('doesNotFit');
    const record = withPlayer(state.record, player.id, { vote: game });
    // A match on show belongs to the game that is chosen, so the vote waits for the lobby.
    return save(state, state.live ? record : withLeadingGame({ ...state, record }));
  },

  startParty(state, { minutes }) {
    if (hasPartyToCome(state.record)) return refuse('partyRunning');
    const record = {
      ...state.record,
      party: {
        minutes,
        minutesLeft: minutes,
        played: [],
        standings: [],
        isFinale: false,
        isOver: false,
        isPaused: false,
      },
      voting: true,
      tempo: standInTempo(state.record.tempo),
      evening: { ...state.record.evening, closed: false },
    };
    return leadingGame({ ...state, record }) ? backToLobby(state, record) : refuse('tooFewPlayers');
  },

  endParty: (state) => save(state, { ...state.record, party: null }),
} satisfies Partial<Handlers>;

/** Ends whatever the party was waiting for. */
export function movePartyOn(state: State, context: Context): Decision {
  const { record, pacing } = state;
  switch (state.partyTimer.step) {
    case 'vote':
      return startMatch({ ...state, record: withLeadingGame(state) }, true, context);
    case 'lesson':
      return save(state, withMatch(record, { learners: [] }));
    case 'restart':
      return update(state, { pacing: { ...pacing, heldFor: null } });
    case 'curtain':
      return backToLobby(state, record);
    default:
      return save(state, { ...record, evening: { ...record.evening, closed: true } });
  }
}
