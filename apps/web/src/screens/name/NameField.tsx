import { MAX_NAME_GRAPHEMES } from '@standoff/protocol/limits';
import { cleanText } from '@standoff/rules';
import type { ReactNode } from 'react';
import { isolate } from '../../locales/catalogue.ts';
import { t } from '../../locales/entry.ts';
import { TextField } from '../../ui/Fields.tsx';
import { lengthOf } from '../../ui/text-length.ts';

/** Longer than any name that a table keeps, however its characters are composed. */
const LONGEST_INPUT = 200;

interface Props {
  readonly name: string;
  readonly error: string | null;
  readonly autoFocus?: boolean;
  onName(name: string): void;
}

/** It shows the limit but never changes what is typed, which would break an input method's word. */
export function NameField({ name, error, onName, ...field }: Props): ReactNode {
  const most = MAX_NAME_GRAPHEMES;
  const length = lengthOf(name);
  const shortened = length > most && cleanText(name, most);
  const warning = shortened && t('join.tooLong', { most, name: isolate(shortened) });
  return (
    <TextField
      label={t('join.name')}
      note={t('join.length', { length, most })}
      error={[warning, error].filter(Boolean).join(' ') || null}
      value={name}
      onChange={(event) => onName(event.target.value)}
      maxLength={LONGEST_INPUT}
      autoComplete="nickname"
      enterKeyHint="go"
      dir="auto"
      {...field}
    />
  );
}
