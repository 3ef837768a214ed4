import { type Seat, seatsWhere } from '@standoff/rules';
import {
  type DiplomatsView,
  type Nation,
  nations,
  type VerdictReason,
} from '@standoff/rules/diplomats';
import { listOf } from '../../../locales/catalogue.ts';
import type { Cast } from '../../../ui/cast.ts';
import { t } from '../t.ts';

/** The nations whose death a reason speaks of. */
const enemies: Partial<Record<VerdictReason, readonly Nation[]>> = {
  germansAndAmericansDead: ['germany', 'america'],
  germansThenRussiansDead: ['germany', 'russia'],
  germanAlive: ['germany'],
  americanAlive: ['america'],
  russianAlive: ['russia'],
  foreignerAlive: nations.filter((nation) => nation !== 'germany'),
};

/** Why someone won or lost, naming whoever stood in the way. Every card is face up by now. */
export function explainReason(view: DiplomatsView, reason: VerdictReason, cast: Cast): string {
  const names = cast.names(inTheWay(view, reason));
  const undrawn = (enemies[reason] ?? []).filter((enemy) =>
    view.diplomats.every(({ nation }) => nation !== enemy),
  );
  if (names || undrawn.length === 0) return t(`reasons.${reason}`, { names });
  // With a nation missing, there was no order for America to keep.
  const met = t(reason === 'germansThenRussiansDead' ? 'noGermanOrRussian' : `reasons.${reason}`);
  const missing = listOf(undrawn.map((nation) => t(`nations.${nation}`)));
  return `${met} ${t('undrawn', { nations: missing })}`;
}

function inTheWay({ diplomats, kills }: DiplomatsView, reason: VerdictReason): Seat[] {
  if (reason === 'compatriotDiedFirst') return kills.slice(0, 1).map((kill) => kill.at);
  const wanted = enemies[reason] ?? [];
  return seatsWhere(
    diplomats,
    ({ alive, nation }) => alive && wanted.some((one) => one === nation),
  );
}
