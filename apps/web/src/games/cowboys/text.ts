import { at, type Seat } from '@standoff/rules';
import type {
  CowboysEvent,
  CowboysView,
  Downfall,
  Drop,
  Elimination,
  RoulettePhase,
  Toll,
  Volley,
} from '@standoff/rules/cowboys';
import { t as common } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';
import { cardName, explainCard, explainShot } from './parts/explain.ts';
import { turningOrder, yetToAim, yetToPlay } from './queries.ts';
import { t } from './t.ts';

export const MOST_NAMED = 2;

/** Those who put someone out. A pile-on is counted, since its names would not fit. */
export function culprits({ by }: Downfall, cast: Cast): string {
  return by.length > MOST_NAMED ? t('crowd', { count: by.length }) : cast.names(by);
}

export function headline(view: CowboysView, cast: Cast): string {
  const { phase } = view;
  const sheriff = { name: cast.name(view.sheriff) };
  switch (phase.name) {
    case 'spin':
      return t('headline.spin');
    case 'count':
      // With two left, there is no aim to change.
      return t(turningOrder(view).length > 2 ? 'headline.count' : 'cue.count');
    case 'aim':
      return t(yetToAim(view).length > 0 ? 'headline.aim' : 'headline.allAimed', sheriff);
    case 'draw': {
      const count = phase.late.length;
      if (count === 0) return t('headline.draw');
      return t('headline.late', { count, names: cast.names(phase.late) });
    }
    case 'spook':
      return spookNews(phase.drops, cast);
    case 'ready': {
      const slow = yetToPlay(view);
      if (slow.length > MOST_NAMED) return t('headline.readyMany', { count: slow.length });
      return t('headline.ready', { names: cast.names(slow) });
    }
    case 'pick':
      return t('headline.pick', { name: cast.name(phase.seat), card: cardName(phase.card) });
    case 'card':
      return explainCard(view, phase, cast);
    case 'roulette':
      return rouletteNews(phase, cast);
    case 'volley':
      return volleyNews(phase, phase.quickdraw, cast);
    case 'badge':
      return t(phase.reshuffled ? 'headline.reshuffled' : 'headline.badge', sheriff);
    case 'over':
      return '';
  }
}

function spookNews(drops: readonly Drop[], cast: Cast): string {
  if (drops.length > 1) return t('headline.spookMany', { count: drops.length });
  const { seat, card } = at(drops, 0);
  return t('headline.spook', { name: cast.name(seat), card: cardName(card) });
}

function rouletteNews({ turns, result }: RoulettePhase, cast: Cast): string {
  const last = turns.at(-1);
  if (!last || result === 'deckEmpty') return t('headline.deckEmpty');
  return t(`headline.${result}`, { name: cast.name(last.seat), card: cardName(last.card) });
}

function volleyNews(volley: Volley & Toll, quickdraw: Seat | null, cast: Cast): string {
  if (volley.shots.length === 0) return t('headline.silence');
  const call =
    quickdraw === null
      ? t('headline.volley')
      : t('headline.quickdraw', { name: cast.name(quickdraw) });
  return `${call} ${tollNews(volley, cast)}`;
}

function tollNews({ eliminated, wounded, spared }: Toll, cast: Cast): string {
  if (spared.length > 0) return t('headline.spared');
  const isCrowd = eliminated.length + wounded.length > MOST_NAMED;
  const news = (fate: 'fallen' | 'hurt', struck: readonly Elimination[]): string[] => {
    const count = struck.length;
    const names = cast.names(struck.map(({ seat }) => seat));
    const key = isCrowd && count > 1 ? (`${fate}Many` as const) : fate;
    return count === 0 ? [] : [t(`headline.${key}`, { count, names })];
  };
  return (
    [...news('fallen', eliminated), ...news('hurt', wounded)].join(' ') || t('headline.unhurt')
  );
}

/** What comes after the beat on show, if it is a card's or a volley's. */
function upNext(view: CowboysView): 'card' | 'fire' | 'round' | 'finish' | null {
  const { phase, cowboys } = view;
  const living = turningOrder(view);
  if (living.length <= 1) return 'finish';
  if (phase.name === 'volley' && phase.quickdraw === null) return 'round';
  if (phase.name !== 'card' && phase.name !== 'volley') return null;
  return living.some((seat) => at(cowboys, seat).face === 'down') ? 'card' : 'fire';
}

/** A card that takes beats of its own before the next one turns. */
function sequel({ phase, cowboys }: CowboysView): 'quickdraw' | 'roulette' | null {
  if (phase.name !== 'card') return null;
  if (phase.card === 'roulette') return 'roulette';
  return phase.card === 'quickdraw' && at(cowboys, phase.seat).bullet ? 'quickdraw' : null;
}

export function cue(view: CowboysView, cast: Cast): string {
  const { phase } = view;
  if (phase.name === 'pick') return t('cue.pick', { name: cast.name(phase.seat) });
  if (phase.name === 'card' || phase.name === 'volley' || phase.name === 'over') {
    return t(`cue.${sequel(view) ?? upNext(view) ?? 'finish'}`);
  }
  return t(`cue.${phase.name}`);
}

export function callLabel(view: CowboysView): string | null {
  const next = sequel(view) ? null : upNext(view);
  return next && t(`calls.${next}`);
}

export function announce(event: CowboysEvent, cast: Cast): string | null {
  switch (event.type) {
    case 'aimed':
    case 'readied':
      return t(`events.${event.type}`, { name: cast.name(event.seat) });
    case 'crowdHaunted':
      return common('crowdGhost.haunts', { name: cast.name(event.target) });
    case 'haunted':
      return t('events.haunted', { name: cast.name(event.seat), target: cast.name(event.target) });
    case 'wounded':
      return t('events.wounded', { name: cast.name(event.seat) });
    case 'fired':
      return event.shots.map((shot) => explainShot(shot, null, cast)).join(' ');
    case 'eliminated':
      return t(`downfall.${event.cause}`, {
        name: cast.name(event.seat),
        by: cast.names(event.by),
      });
    default:
      return null;
  }
}
