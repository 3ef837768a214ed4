import type { PartyMessages, PartyView } from '@standoff/protocol';
import { NEVER } from '@standoff/rules';
import { presetOf } from '../match/setup.ts';
import { candidatesOf } from '../party/ballot.ts';
import { lastWordsVoteOf, spokenWords } from '../party/last-words.ts';
import { standingsOf } from '../party/standings.ts';
import { stageOf } from '../party/timer.ts';
import type { Role, State } from '../state.ts';
import { isFiltering } from '../word-filter.ts';

/** Works out once what is the same for everyone. Only a player's own last words are added to it. */
export function partyMessagesOf(state: State): (role: Role) => PartyMessages {
  const { record } = state;
  const { sharesControls, voting, filter, places, heats } = record;
  const options = {
    preset: presetOf(record),
    sharesControls,
    voting,
    filter,
    isFiltering: isFiltering(state),
    places,
    heats,
  } as const;
  const ballot = voting ? candidatesOf(state) : [];
  const party = partyView(state);
  const spoken = spokenWords(state);
  const bigScreen = { isVisible: state.clients.some(({ isVisible }) => isVisible) };
  const audience = record.audience?.isOpen ? { watchCode: record.audience.watchCode } : null;
  return ({ player }) => {
    const vote = player ? lastWordsVoteOf(record, player) : null;
    const lastWords = { mine: player?.lastWords ?? null, spoken, vote };
    return { options, ballot, party, lastWords, bigScreen, audience };
  };
}

function partyView({ record, partyTimer }: State): PartyView | null {
  const { party, match } = record;
  if (!party) return null;
  // At a curtain call, the record has already moved on to the next match.
  const looksBack = party.isOver || match?.counted === true;
  return {
    minutes: party.minutes,
    minutesLeft: Math.max(0, Math.round(party.minutesLeft)),
    stage: stageOf(record),
    number: party.played.length + (looksBack ? 0 : 1),
    isFinale: looksBack ? party.isOver : party.isFinale,
    isPaused: party.isPaused,
    standings: standingsOf(record),
    movesOnAt: partyTimer.at === NEVER ? null : partyTimer.at,
  };
}
