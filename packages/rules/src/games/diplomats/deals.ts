import * as z from 'zod';
import { type Dealer, drawnFrom } from '../../engine/index.ts';
import type { DiplomatsSettings } from './settings.ts';
import { DIPLOMATS, type Nation, nations } from './types.ts';

const CARDS_A_SUIT = 13;

const decks: Record<DiplomatsSettings['deck'], readonly Nation[]> = {
  full: nations.flatMap((nation) => Array<Nation>(CARDS_A_SUIT).fill(nation)),
  'one-each': nations,
};

const nationsShape = z.strictObject({ nations: z.array(z.enum(nations)).length(DIPLOMATS) });

export function nationsDealer(settings: DiplomatsSettings): Dealer<{ nations: Nation[] }> {
  const deck = decks[settings.deck];
  return {
    shape: nationsShape,
    draw: (random) => ({ nations: random.shuffle(deck).slice(0, DIPLOMATS) }),
    flaw: (deal) => (drawnFrom(deal.nations, deck) ? null : 'nations must all differ'),
  };
}
