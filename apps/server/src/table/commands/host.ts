import { type Decision, refuse, save, set } from '../change.ts';
import { withMatch, withPlayer } from '../record.ts';
import { holdsHostToken, isConnected, type State, unfinishedMatch } from '../state.ts';
import type { Handlers } from './handlers.ts';
import { saveWithCleanNames } from './seats.ts';

export const hostHandlers = {
  lock: (state, { locked }) => set(state, { locked }),
  hideCode: (state, { hidden }) =>
    saveWithCleanNames(state, { ...state.record, codeHidden: hidden }),
  setTheme: (state, { theme }) => set(state, { theme }),
  shareControls: (state, { shared }) => set(state, { sharesControls: shared }),
  setFilter: (state, { filter }) => saveWithCleanNames(state, { ...state.record, filter }),
  setFamily: (state, { on }) =>
    saveWithCleanNames(state, {
      ...state.record,
      theme: on ? 'water' : 'classic',
      filter: on ? 'on' : 'auto',
    }),

  handOver(state, { keep }, { player, sender, from }) {
    // Shared controls are only lent, so they cannot be used to shut the host out.
    if (!holdsHostToken(state.record, from.keys) && !sender.player?.host) return refuse('hostOnly');
    if (player.bot !== null) return refuse('noSuchPlayer');
    if (keep) return save(state, withPlayer(state.record, player.id, { host: true }));
    if (!isConnected(state, player.key)) return refuse('playerAway');
    const players = state.record.players.map((each) => ({ ...each, host: each.id === player.id }));
    return set(state, { hostKey: null, sharesControls: false, players });
  },

  takeControl(state, _command, { player }) {
    if (state.host.status !== 'gone') return refuse('hostStillHere');
    return save(state, withPlayer(state.record, player.id, { host: true }));
  },

  pause(state) {
    if (!unfinishedMatch(state)) return pauseParty(state, true);
    return save(state, withMatch(state.record, { pausedByHost: true }));
  },

  /** To resume is also to stop waiting: for readers of the lesson, after a restart, for sleeping phones. */
  resume(state) {
    if (!unfinishedMatch(state)) return pauseParty(state, false);
    const pacing = { ...state.pacing, heldFor: null, playsOnEmpty: true };
    return save(
      { ...state, pacing },
      withMatch(state.record, { pausedByHost: false, learners: [] }),
    );
  },

  ready(state, _command, { player }) {
    const learners = state.record.match?.learners.filter((id) => id !== player.id);
    return learners ? save(state, withMatch(state.record, { learners })) : refuse('noMatch');
  },
} satisfies Partial<Handlers>;

function pauseParty(state: State, isPaused: boolean): Decision {
  const { party } = state.record;
  return party ? set(state, { party: { ...party, isPaused } }) : refuse('noMatch');
}
