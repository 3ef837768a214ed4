import { InputError } from '../engine/index.ts';

export const savedMatchCauses = [
  'empty',
  'truncated',
  'oversized',
  'newerFormat',
  'newerRules',
  'unknownRules',
  'unknownGame',
  'script',
  'otherJson',
  'image',
  'archive',
  'otherFile',
  'damaged',
] as const;
export type SavedMatchCause = (typeof savedMatchCauses)[number];

/** Why a file cannot be opened as a saved match. The message is one line of English. */
export class SavedMatchError extends InputError {
  override readonly cause: SavedMatchCause;
  /** The damaged field, such as `log.12.at`; null for any other cause, and for broken JSON. */
  readonly field: string | null;

  constructor(cause: SavedMatchCause, message: string, field: string | null = null) {
    super(message);
    this.cause = cause;
    this.field = field;
  }
}

export function damaged(field: string, fault: string): SavedMatchError {
  return new SavedMatchError('damaged', `the saved match is damaged at ${field}: ${fault}`, field);
}
