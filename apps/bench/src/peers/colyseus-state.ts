import { type SchemaType, schema, t } from '@colyseus/schema';
import type { Phase } from './duel.ts';

export const DuellistState = schema(
  { energy: t.uint8(), hits: t.uint8(), locked: t.boolean(), played: t.string() },
  'DuellistState',
);

export const BoardState = schema(
  {
    phase: t.string<Phase>(),
    round: t.uint16(),
    scored: t.boolean(),
    duellists: t.array(DuellistState),
  },
  'BoardState',
);
export type BoardState = SchemaType<typeof BoardState>;
