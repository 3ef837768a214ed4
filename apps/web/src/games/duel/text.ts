import { at, type Seat, seatsWhere } from '@standoff/rules';
import { type DuelView, fires, type Play, QUIET_ROUNDS_TO_DRAW } from '@standoff/rules/duel';
import type { Cast } from '../../ui/cast.ts';
import { t } from './t.ts';

const DRAW_WARNING_ROUNDS = 5;

export function headline(view: DuelView, cast: Cast): string {
  if (view.phase === 'choose' || !view.plays) {
    if (!view.locked.includes(true)) return t('headline.choose');
    return t('headline.waitingFor', { name: cast.name(view.locked.indexOf(false)) });
  }
  const late = seatsWhere(view.plays, (play) => play.late === true);
  const result = explain(view, view.plays, cast);
  return late.length > 0 ? `${t('headline.late', { names: cast.names(late) })} ${result}` : result;
}

function explain(view: DuelView, plays: readonly Play[], cast: Cast): string {
  const shooters = seatsWhere(plays, ({ move }) => fires(move));
  const chargers = seatsWhere(plays, ({ move }) => move === 'charge');
  if (shooters.length === 2) return t('headline.cancel');
  if (chargers.length === 2) return t('headline.bothCharge');

  const actor = shooters[0] ?? chargers[0];
  if (actor === undefined) {
    const count = QUIET_ROUNDS_TO_DRAW - view.quietRounds;
    const nears = count > 0 && count <= DRAW_WARNING_ROUNDS;
    return nears ? t('headline.drawNears', { count }) : t('headline.bothGuard');
  }
  const names = { actor: cast.name(actor), rival: cast.name(1 - actor) };
  if (shooters.length === 0) return t('headline.freeCharge', names);
  if (chargers.length > 0) return t('headline.caught', names);
  return t(at(plays, actor).hit ? 'headline.pierced' : 'headline.blocked', names);
}

export function verdict(view: DuelView, cast: Cast, [winner]: readonly Seat[]): string {
  if (winner === undefined) return t('verdict.draw');
  return t('verdict.won', {
    name: cast.name(winner),
    hits: t('hits', { count: at(view.duellists, winner).hits }),
    rivalHits: at(view.duellists, 1 - winner).hits,
    rounds: view.round,
  });
}
