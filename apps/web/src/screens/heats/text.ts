import { at, type HeatsSummary, heatOf, type Seat } from '@standoff/rules';
import { t } from '../../locales/heats.ts';
import type { Cast } from '../../ui/cast.ts';

function kindOf({ rounds }: HeatsSummary, round: number): 'semi' | 'final' | 'later' {
  if (round === rounds - 1) return 'final';
  return round === rounds - 2 ? 'semi' : 'later';
}

/** The name of a round's heat, counted from 0. */
export function nameInRound(summary: HeatsSummary, round: number, place: number): string {
  const kind = round === 0 ? 'heat' : kindOf(summary, round);
  return t(`name.${kind}`, { round: round + 1, number: place + 1 });
}

export function heatName(summary: HeatsSummary, heat: number): string {
  const { round } = at(summary.heats, heat);
  const first = summary.heats.findIndex((each) => each.round === round);
  return nameInRound(summary, round, heat - first);
}

export function drawTitle(summary: HeatsSummary): string {
  const next = summary.round + 1;
  return t(`through.${kindOf(summary, next)}`, { round: next + 1 });
}

/** What became of a player whose heat of this round is over. Null for anyone else. */
export function ownResult(summary: HeatsSummary, seat: Seat, everyone: Cast): string | null {
  const own = summary.heats[heatOf(summary.heats, seat)];
  if (own?.round !== summary.round || own.leader === null) return null;
  if (own.leader === seat) return t('youGoOn');
  if (own.winners?.includes(seat)) return t('mayGoOn');
  return t('goesOn', { name: everyone.name(own.leader) });
}

/** For a player who did not reach the final, and so is not in its standings. */
export function wentOutText(summary: HeatsSummary, seat: Seat): string | null {
  const heat = heatOf(summary.heats, seat);
  const isEarly = heat >= 0 && heat < summary.heats.length - 1;
  return isEarly ? t('wentOut', { heat: heatName(summary, heat) }) : null;
}
