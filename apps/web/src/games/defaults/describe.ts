// Words made from the names in a game's own data. They are in English, as its code is.
import type { Seat } from '@standoff/rules';
import { t } from '../../locales/common.ts';
import type { Cast } from '../../ui/cast.ts';

/** The fields of a view that the plain screens understand, if it has them. */
interface Facts {
  readonly phase: string;
  readonly round: number | undefined;
  readonly scores: readonly number[] | undefined;
}

const seatFields = ['seat', 'target', 'by', 'to'];

export function factsOf(view: object): Facts {
  const {
    phase = '',
    round,
    scores,
  } = view as Partial<Omit<Facts, 'phase'> & { phase: string | { name: string } }>;
  return { phase: typeof phase === 'string' ? phase : phase.name, round, scores };
}

export function pointsText(view: object, seat: Seat): string {
  const count = factsOf(view).scores?.[seat];
  return count === undefined ? '' : t('plain.points', { count });
}

/** `hasPicked` becomes "Has picked". */
export function inWords(name: string): string {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** One field, such as "Coins 3". A field that is false or null says nothing. */
function fieldText(name: string, value: unknown, cast: Cast): string[] {
  if (value === null || value === false) return [];
  if (value === true) return [inWords(name)];
  return [`${inWords(name)} ${valueText(name, value, cast)}`];
}

function valueText(name: string, value: unknown, cast: Cast): string {
  if (typeof value === 'number' && seatFields.includes(name)) return cast.name(value);
  if (Array.isArray(value)) return value.join(' ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

export function fieldsText(fields: object, cast: Cast): string {
  return Object.entries(fields)
    .flatMap(([name, value]) => fieldText(name, value, cast))
    .join(' · ');
}

/** An action or an event: `{ type: 'bid', coins: 3 }` becomes "Bid 3". */
export function describe({ type, ...fields }: { readonly type: string }, cast: Cast): string {
  const values = Object.entries(fields).map(([name, value]) => valueText(name, value, cast));
  return [inWords(type), ...values].join(' ');
}

/** A view's other fields. A list with an item for each seat belongs to the seats, and the rest to the table. */
export function splitView(view: object, seats: number): { table: object; of(seat: Seat): object } {
  const fields = Object.entries(view).filter(
    ([name]) => !['phase', 'round', 'scores'].includes(name),
  );
  const bySeat = fields.filter(([, value]) => Array.isArray(value) && value.length === seats);
  return {
    table: Object.fromEntries(fields.filter((field) => !bySeat.includes(field))),
    of: (seat) => Object.fromEntries(bySeat.map(([name, list]) => [name, list[seat]])),
  };
}
