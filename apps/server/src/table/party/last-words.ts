import type { Epitaph, LastWordsView } from '@standoff/protocol';
import type { Deed } from '@standoff/rules';
import type { Player, TableRecord } from '../record.ts';
import type { State } from '../state.ts';
import { filtered } from '../word-filter.ts';

/** The evening's latest, which is as many as a phone can offer for a vote. */
const MAX_SPOKEN = 24;

interface Words {
  readonly player: number;
  readonly text: string;
}

/** The last words of the seats that fell in these deeds, as they were when the match began. */
function wordsOfFallen({ match }: TableRecord, deeds: readonly Deed[]): Words[] {
  return (match?.seats ?? []).flatMap(({ player, lastWords: text }, seat) => {
    const fell = deeds.some((deed) => deed.kind === 'fell' && deed.seat === seat);
    return fell && text && player !== null ? [{ player, text }] : [];
  });
}

/** They are talk, so they go when their author is muted or removed, or typing is turned off. */
function shown<Said extends Words>(
  state: State,
  all: readonly Said[],
): (Said & Omit<Epitaph, 'id'>)[] {
  const { players, talk } = state.record;
  return all.flatMap((words) => {
    const author = players.find(({ id }) => id === words.player);
    if (!author || author.muted || talk !== 'all') return [];
    return [{ ...words, name: author.name, look: author.look, text: filtered(state, words.text) }];
  });
}

/** Those of the players who have fallen for the first time since `before`. */
export function newEpitaphs(before: State, state: State): Omit<Epitaph, 'id'>[] {
  const earlier = wordsOfFallen(state.record, before.live?.deeds ?? []);
  const fresh = wordsOfFallen(state.record, state.live?.deeds ?? []).filter(
    (words) => !earlier.some(({ player }) => player === words.player),
  );
  return shown(state, fresh);
}

/** Keeps what was said in a finished match, for the vote. */
export function withSpokenWords(record: TableRecord, deeds: readonly Deed[]): TableRecord {
  const { spoken } = record.evening;
  const lastId = spoken.at(-1)?.id ?? 0;
  const added = wordsOfFallen(record, deeds)
    .filter(
      (words) => !spoken.some(({ player, text }) => player === words.player && text === words.text),
    )
    .map((words, index) => ({ ...words, id: lastId + 1 + index, voters: [] }));
  return {
    ...record,
    evening: { ...record.evening, spoken: [...spoken, ...added].slice(-MAX_SPOKEN) },
  };
}

export function spokenWords(state: State): LastWordsView['spoken'] {
  const favourite = state.record.audience?.lastWords;
  return shown(state, state.record.evening.spoken).map(
    ({ id, player, name, look, text, voters }) => ({
      id,
      player,
      name,
      look,
      text,
      votes: voters.length + (favourite?.choice === id ? favourite.votes : 0),
    }),
  );
}

/** The id of the last words for which this player has voted. */
export function lastWordsVoteOf({ evening }: TableRecord, player: Player): number | null {
  return evening.spoken.find(({ voters }) => voters.includes(player.id))?.id ?? null;
}

export function hasLastWordsToVoteOn(state: State): boolean {
  return new Set(spokenWords(state).map(({ player }) => player)).size > 1;
}
