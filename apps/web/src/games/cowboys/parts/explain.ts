import { at } from '@standoff/rules';
import type { CardId, CowboysView, Resolution, Shot } from '@standoff/rules/cowboys';
import type { Cast } from '../../../ui/cast.ts';
import { t } from '../t.ts';

export function cardName(card: CardId): string {
  return t(`cards.${card}.name`);
}

/** What the card just turned has done, or why it did nothing. */
export function explainCard(view: CowboysView, resolution: Resolution, cast: Cast): string {
  const { seat, card, picked, changes } = resolution;
  const owner = at(view.cowboys, seat);
  const values = {
    name: cast.name(seat),
    target: cast.name(owner.aim ?? seat),
    picked: cast.name(picked ?? seat),
    hacked: cardName(at(view.cowboys, picked ?? seat).card ?? card),
  };
  switch (card) {
    case 'deflector':
    case 'cloak':
    case 'mirror':
    case 'deadman':
    case 'plasma':
    case 'roulette':
      return t(`did.${card}`, values);
    case 'quickdraw':
      return t(owner.bullet ? 'did.quickdraw' : 'idle.quickdraw', values);
    case 'pickpocket': {
      const robbed = changes.some(({ type }) => type === 'bulletDestroyed');
      return t(robbed ? 'did.pickpocket' : 'idle.pickpocket', values);
    }
    default:
      return t(changes.length > 0 ? `did.${card}` : `idle.${card}`, values);
  }
}

/** The card that was meant to save a shot's target, if one took effect. */
export function defenceAgainst({ cowboys }: CowboysView, shot: Shot): CardId | null {
  const { face, card } = at(cowboys, shot.at);
  return face === 'up' ? card : null;
}

/** A shot's fate. Given the target's `defence`, it also says why that did not help. */
export function explainShot(shot: Shot, defence: CardId | null, cast: Cast): string {
  const values = { by: cast.name(shot.by), at: cast.name(shot.at) };
  if (shot.mirrored) {
    return t(shot.fate === 'hit' ? 'shot.mirrored' : 'shot.mirroredDeflected', values);
  }
  if (shot.fate !== 'hit') return t(`shot.${shot.fate}`, values);
  if (shot.by === shot.at) return t('shot.self', values);
  if (defence === 'deadman') return t('shot.deadman', values);
  if (defence !== 'deflector' && defence !== 'mirror') return t('shot.hit', values);
  if (shot.plasma) return t('shot.plasma', { ...values, card: cardName(defence) });
  return t(defence === 'mirror' ? 'shot.crowded' : 'shot.spent', values);
}
