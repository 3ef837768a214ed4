import { at, type Seat } from '@standoff/rules';
import type { CowboysEvent, CowboysView, RoulettePhase, Volley } from '@standoff/rules/cowboys';
import type { Cast } from '../../ui/cast.ts';
import { cardName, explainCard, explainShot } from './parts/explain.ts';
import { turningOrder, yetToAim, yetToPlay } from './queries.ts';
import { t } from './t.ts';

export const MOST_NAMED = 2;

export function headline(view: CowboysView, cast: Cast): string {
  const { phase } = view;
  const sheriff = { name: cast.name(view.sheriff) };
  switch (phase.name) {
    case 'spin':
    case 'count':
      return t(`headline.${phase.name}`);
    case 'aim':
      return t(yetToAim(view).length > 0 ? 'headline.aim' : 'headline.allAimed', sheriff);
    case 'draw': {
      const count = phase.late.length;
      if (count === 0) return t('headline.draw');
      return t('headline.late', { count, names: cast.names(phase.late) });
    }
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

function rouletteNews({ turns, result }: RoulettePhase, cast: Cast): string {
  const last = turns.at(-1);
  if (!last || result === 'deckEmpty') return t('headline.deckEmpty');
  return t(`headline.${result}`, { name: cast.name(last.seat), card: cardName(last.card) });
}

function volleyNews({ shots, eliminated }: Volley, quickdraw: Seat | null, cast: Cast): string {
  if (shots.length === 0) return t('headline.silence');
  const count = eliminated.length;
  const names = cast.names(eliminated.map(({ seat }) => seat));
  const call =
    quickdraw === null
      ? t('headline.volley')
      : t('headline.quickdraw', { name: cast.name(quickdraw) });
  const toll = count === 0 ? 'unhurt' : count > MOST_NAMED ? 'fallenMany' : 'fallen';
  return `${call} ${t(`headline.${toll}`, { count, names })}`;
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
