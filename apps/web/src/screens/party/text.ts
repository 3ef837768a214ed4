import type { Candidate, PartyView } from '@standoff/protocol';
import { fitsEveryone, PARTY_POINTS } from '@standoff/protocol/party';
import { t } from '../../locales/party.ts';

/** What the party is asking of everyone. */
export function headingOf({ stage, number, isFinale }: PartyView): string {
  if (stage === 'lastWords') return t('lastWords.vote');
  if (isFinale) return t('vote.finale');
  return t(number === 1 ? 'vote.first' : 'vote.next');
}

export function noteOf(
  { stage, number, isFinale, isPaused, minutesLeft }: PartyView,
  ballot: readonly Candidate[],
): string {
  if (isPaused) return t('paused');
  if (stage === 'lastWords') return t('awardsUp');
  if (!ballot.some(fitsEveryone)) return t('vote.nothingFits');
  if (isFinale) return t('double');
  if (number === 1) return t('scoring', PARTY_POINTS);
  return `${t('game', { number })} · ${t('minutesLeft', { minutes: minutesLeft })}`;
}
