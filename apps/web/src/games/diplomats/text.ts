import { at, hauntedByCrowd, type Seat, seatsWhere } from '@standoff/rules';
import {
  type DiplomatsEvent,
  type DiplomatsView,
  type Gun,
  isLastRound,
  type Kill,
  type RoundResult,
} from '@standoff/rules/diplomats';
import { t as common } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { forfeits, freshKills, heldGuns, holdouts } from './queries.ts';
import { t } from './t.ts';

const MOST_NAMED = 2;

export function progress({ round, settings: { rounds } }: DiplomatsView): string {
  return round > rounds
    ? t('extraRound', { round: round - rounds })
    : t('round', { round, rounds });
}

export function headline(view: DiplomatsView, cast: Cast): string {
  const { phase } = view;
  switch (phase.name) {
    case 'look':
      return t('headline.look');
    case 'table': {
      const kills = freshKills(view).map((kill) => explainKill(view, kill, cast));
      const guns = heldGuns(view).map((gun) => explainGun(gun, cast));
      return [...kills, ...guns].join(' ') || (lull(view, cast) ?? quiet(view, cast));
    }
    case 'hush':
      if (phase.cause !== 'kill') return t(`headline.${phase.cause}`);
      return explainKill(view, at(view.kills, view.kills.length - 1), cast);
    case 'verdict': {
      const ending = explainEnding(phase, cast);
      const goesOn = view.round >= view.settings.rounds && !isLastRound(view);
      return goesOn ? `${ending} ${t('headline.overtime')}` : ending;
    }
    case 'over':
      return '';
  }
}

export function explainKill(view: DiplomatsView, kill: Kill, cast: Cast): string {
  const { nation, restsAfter } = at(view.diplomats, kill.at);
  const names = { name: cast.name(kill.by), target: cast.name(kill.at) };
  if (forfeits(view, kill)) return t('headline.shotAlly', names);
  const key = restsAfter === 'died' ? 'headline.shotFirst' : 'headline.shot';
  return t(key, { ...names, nation: nation ? t(`nations.${nation}`) : '' });
}

export function explainGun({ holder, against, ready, haunted }: Gun, cast: Cast): string {
  const name = cast.name(holder);
  if (haunted && !ready) return t('headline.slowed', { name });
  if (against === null) return t(ready ? 'headline.ready' : 'headline.reaching', { name });
  const target = cast.name(against);
  return t(ready ? 'headline.counterReady' : 'headline.countering', { name, target });
}

/** The news while both guns lie on the table, if there is any. */
export function lull(view: DiplomatsView, cast: Cast): string | null {
  for (const [seat, { restsAfter }] of view.diplomats.entries()) {
    if (restsAfter === 'dropped' || restsAfter === 'heldTooLong') {
      return t(`headline.${restsAfter}`, { name: cast.name(seat) });
    }
  }
  const offering = view.diplomats.findIndex((diplomat) => diplomat.offering);
  if (offering < 0) return null;
  const waitingFor = holdouts(view);
  return waitingFor.length > MOST_NAMED
    ? t('headline.offersMany', { name: cast.name(offering) })
    : t('headline.offers', { names: cast.names(waitingFor) });
}

function quiet(view: DiplomatsView, cast: Cast): string {
  for (const [seat, { haunts }] of view.diplomats.entries()) {
    if (haunts !== null)
      return t('headline.haunts', { name: cast.name(seat), target: cast.name(haunts) });
  }
  const haunted = hauntedByCrowd(view);
  if (haunted !== null) return t('headline.crowdHaunts', { target: cast.name(haunted) });
  return t(holdouts(view).length > 0 ? 'headline.quiet' : 'headline.allTurned');
}

function explainEnding({ ending, verdicts }: RoundResult, cast: Cast): string {
  if (ending !== 'won') return t(ending === 'time' ? 'headline.timedOut' : 'headline.hopeless');
  const winners = seatsWhere(verdicts, ({ won }) => won);
  return t('headline.won', { count: winners.length, names: cast.names(winners) });
}

function afterVerdict(view: DiplomatsView): 'finish' | 'round' {
  return isLastRound(view) ? 'finish' : 'round';
}

export function cue(view: DiplomatsView): string {
  const { name } = view.phase;
  if (name === 'verdict' || name === 'over') return t(`cue.${afterVerdict(view)}`);
  return t(heldGuns(view).length > 0 ? 'cue.armed' : `cue.${name}`);
}

export function callLabel(view: DiplomatsView): string {
  if (view.phase.name === 'look') return t('calls.begin');
  return t(view.phase.name === 'hush' ? 'calls.judge' : `calls.${afterVerdict(view)}`);
}

export function announce(event: DiplomatsEvent, cast: Cast): string | null {
  switch (event.type) {
    case 'offered':
      return t(event.on ? 'events.offered' : 'events.withdrew', { name: cast.name(event.seat) });
    case 'grabbed':
    case 'readied':
    case 'returned':
      return t(`events.${event.type}`, { name: cast.name(event.seat) });
    case 'crowdHaunted':
      return common('crowdGhost.haunts', { name: cast.name(event.target) });
    case 'countered':
    case 'haunted':
      return t(`events.${event.type}`, {
        name: cast.name(event.seat),
        target: cast.name(event.target),
      });
    case 'consented':
      return t('events.consented');
    case 'turned':
      return t('events.turned', {
        name: cast.name(event.seat),
        nation: t(`nations.${event.nation}`),
      });
    case 'shot':
      return t('events.shot', { name: cast.name(event.by), target: cast.name(event.at) });
    case 'judged':
      return null;
  }
}

export function verdict(view: DiplomatsView, _cast: Cast, winners: readonly Seat[]): string {
  if (winners.length === 0) return t('verdict.nobody');
  const rounds = t('score', { count: at(view.diplomats, at(winners, 0)).roundsWon });
  return t(winners.length > 1 ? 'verdict.shared' : 'verdict.alone', { rounds });
}
