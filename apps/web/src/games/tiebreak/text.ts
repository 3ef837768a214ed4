import { at, type Seat, type TiebreakEvent, type TiebreakView } from '@standoff/rules';
import type { Cast } from '../../ui/cast.ts';
import { winnerOf } from './queries.ts';
import { t } from './t.ts';

export function progress({ round }: TiebreakView): string {
  return round > 1 ? t('progressAgain', { round }) : t('progress');
}

export function headline(view: TiebreakView, cast: Cast): string {
  const { phase, hider } = view;
  if (phase.name === 'over') return verdict(view, cast);
  if (phase.name !== 'bang') return t(`headline.${phase.name}`, { name: cast.name(hider) });
  const { prize, survivors } = phase;
  const owner = cast.name(prize);
  if (survivors.length > 1) return t('headline.shared', { count: survivors.length, owner });
  const winner = at(survivors, 0);
  const result = winner === hider ? 'kept' : 'found';
  const name = cast.name(winner);
  return t(`headline.${result}${prize === winner ? 'Own' : ''}`, { name, owner });
}

/** What a player is to do now, or null when there is only news. It never names the hat. */
export function prompt(
  { phase, contenders, hider, aims }: TiebreakView,
  seat: Seat,
): string | null {
  if (!contenders.includes(seat)) return null;
  switch (phase.name) {
    case 'tied':
      return seat === hider ? t('prompt.willHide') : null;
    case 'hide':
      return seat === hider ? t('prompt.hide') : null;
    case 'aim':
    case 'count':
      if (seat === hider) return t('prompt.bluff');
      return t(aims.some(({ by }) => by === seat) ? 'prompt.aimed' : 'prompt.aim');
    default:
      return null;
  }
}

export function cue(view: TiebreakView, cast: Cast): string {
  const { name } = view.phase;
  return name === 'over' ? verdict(view, cast) : t(`cue.${name}`, { name: cast.name(view.hider) });
}

export function announce(event: TiebreakEvent, cast: Cast): string | null {
  if (event.what === 'hidden') return t('hidden');
  if (event.what !== 'aimed') return null;
  return t('aimed', { name: cast.name(event.by), owner: cast.name(event.at) });
}

export function verdict(view: TiebreakView, cast: Cast): string {
  if (view.round === 0) return t('verdict.unopposed');
  const winner = winnerOf(view) ?? view.hider;
  return t(winner === view.hider ? 'verdict.kept' : 'verdict.found', { name: cast.name(winner) });
}
