import { at, type Seat, seatsWhere } from '@standoff/rules';
import {
  type Draw,
  type HeistAction,
  type HeistEvent,
  type HeistView,
  haulBonus,
  inWarehouse,
  type Payout,
  robbedByCrowd,
  theftsFrom,
  willFire,
} from '@standoff/rules/heist';
import { numberStyle } from '../../locales/catalogue.ts';
import { t as common } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { t } from './t.ts';

const MOST_NAMED = 3;
const DOLLARS_A_NOTE = 1_000;

const dollars = numberStyle({
  style: 'currency',
  currency: 'USD',
  currencyDisplay: 'narrowSymbol',
  // Without this, older browsers keep a currency's two decimals, and throw.
  minimumFractionDigits: 0,
  maximumFractionDigits: 0,
});

export function money(notes: number): string {
  return dollars(notes * DOLLARS_A_NOTE);
}

export function jobName(notes: number): string {
  return t(`jobs.${notes as 1}`);
}

export function isLastRound(view: HeistView): boolean {
  return view.round === view.settings.rounds;
}

export function progress({ round, miniRound, settings: { rounds } }: HeistView): string {
  return t(miniRound > 0 ? 'showdownRound' : 'round', { round, rounds });
}

export function headline(view: HeistView, cast: Cast): string {
  const { phase } = view;
  switch (phase.name) {
    case 'plan':
      return t('headline.plan', { name: cast.name(phase.mastermind) });
    case 'play': {
      const slow = yetToPlay(view);
      if (slow.length === 0) return t('headline.played');
      if (slow.length > MOST_NAMED) return t('headline.playMany', { count: slow.length });
      return t('headline.play', { names: cast.names(slow) });
    }
    case 'talk':
      if (phase.warned) return t('headline.warned');
      if (phase.proposal) {
        const { by, accepted } = phase.proposal;
        const count = inWarehouse(view.robbers).length;
        return t('headline.proposal', { name: cast.name(by), accepted: accepted.length, count });
      }
      if (view.miniRound > 0) return t('headline.showdown');
      return t('headline.talk', {
        job: jobName(view.haul - haulBonus(view)),
        money: money(view.haul),
      });
    case 'call':
      return phase.draws.map((draw) => explainDraw(view, draw, phase.number, cast)).join(' ');
    case 'payout':
      return explainPayout(view, phase.payout, cast);
    case 'bang':
    case 'layLow':
      return t(`headline.${phase.name}`);
    case 'over':
      return '';
  }
}

function yetToPlay({ robbers }: HeistView): Seat[] {
  return seatsWhere(robbers, ({ standing, hasCard }) => standing === 'in' && !hasCard);
}

function explainDraw(view: HeistView, draw: Draw, card: number, cast: Cast): string {
  const name = cast.name(draw.seat);
  const victim = draw.result === 'fired' ? draw.target : draw.seat;
  const earlier = view.shots.find((shot) => shot.at === victim && shot.card < card);
  if (draw.result === 'fired') {
    const target = cast.name(draw.target);
    return t(earlier ? 'headline.firedAgain' : 'headline.fired', { name, card, target });
  }
  if (draw.result === 'holstered' || !earlier) return t('headline.holstered', { name, card });
  return t('headline.tooSlow', {
    name,
    card,
    killer: cast.name(earlier.by),
    killerCard: earlier.card,
  });
}

function explainPayout(view: HeistView, { reason, shares, left }: Payout, cast: Cast): string {
  const rest =
    left > 0 && t(isLastRound(view) ? 'headline.lost' : 'headline.carries', { money: money(left) });
  const why = reason !== 'split' && t(`headline.${reason}`);
  const split = (reason === 'split' || reason === 'stalemate') && explainSplit(view, shares, cast);
  return [why, split, explainThefts(view, shares, cast) || rest].filter(Boolean).join(' ');
}

/** It takes the place of what is left over, which the middle of the table shows anyway. */
function explainThefts(
  { robbers, crowdHaunts = null }: HeistView,
  shares: readonly number[],
  cast: Cast,
): string | false {
  const stolen = theftsFrom(robbers, shares, crowdHaunts).length;
  const robbed = robbedByCrowd(robbers, shares, crowdHaunts);
  if (robbed !== null) {
    return stolen > 0
      ? t('headline.stolenWithCrowd', { money: money(stolen + 1) })
      : t('headline.stolenByCrowd', { money: money(1), name: cast.name(robbed) });
  }
  if (stolen > 0) return t('headline.stolen', { money: money(stolen) });
  if (robbers.some(({ haunting }) => haunting !== null)) return t('headline.nothingStolen');
  return crowdHaunts !== null && t('headline.nothingForCrowd');
}

function explainSplit(view: HeistView, shares: readonly number[], cast: Cast): string {
  const standing = inWarehouse(view.robbers);
  const count = standing.length;
  const each = Math.min(...standing.map((seat) => at(shares, seat)));
  const quickest = shares.findIndex((share) => share > each);
  if (quickest >= 0) {
    const odd = money(at(shares, quickest) - each);
    return t('headline.splitOdd', { money: money(each), name: cast.name(quickest), odd });
  }
  if (each === 0) return t('headline.tooSmall', { count, money: money(view.pot) });
  const key = count === 1 ? 'alone' : count > MOST_NAMED ? 'splitMany' : 'split';
  return t(`headline.${key}`, { count, names: cast.names(standing), money: money(each) });
}

export function cue(view: HeistView, cast: Cast): string {
  const { phase } = view;
  switch (phase.name) {
    case 'plan':
      return t('cue.plan', { name: cast.name(phase.mastermind) });
    case 'talk':
      return t(phase.warned ? 'cue.warned' : 'cue.talk');
    case 'play':
    case 'bang':
      if (yetToPlay(view).length === 0) return t('cue.bang');
      return t(phase.name === 'play' ? 'cue.play' : 'cue.bangBeforeCards');
    case 'call':
      return t('cue.call');
    default:
      return t(isLastRound(view) ? 'cue.finish' : 'cue.round');
  }
}

export function callLabel(view: HeistView, call: HeistAction | null): string | null {
  if (call) return t(call.type === 'warn' ? 'calls.warn' : 'calls.bang');
  if (view.phase.name === 'bang' || view.phase.name === 'play') {
    return yetToPlay(view).length === 0 ? t('calls.first') : null;
  }
  if (view.phase.name !== 'call') return t(isLastRound(view) ? 'calls.finish' : 'calls.round');
  const uncalled = view.robbers.filter(({ hasCard, card }) => hasCard && card === null);
  const hasMore = view.settings.quickCalls ? uncalled.some(willFire) : uncalled.length > 0;
  return hasMore ? t('calls.number') : null;
}

export function announce(event: HeistEvent, cast: Cast): string | null {
  if (event.type === 'crowdHaunted')
    return common('crowdGhost.haunts', { name: cast.name(event.target) });
  if (!('seat' in event) || event.type === 'proposed') return null;
  const target = 'target' in event ? cast.name(event.target) : '';
  return t(`events.${event.type}`, { name: cast.name(event.seat), target });
}

export function verdict(view: HeistView, _cast: Cast, winners: readonly Seat[]): string {
  const { notes } = at(view.robbers, at(winners, 0));
  return t(winners.length > 1 ? 'verdictShared' : 'verdict', { money: money(notes) });
}
