import type { ReactNode } from 'react';
import { t } from '../../locales/common.ts';
import { TextField } from '../../ui/Fields.tsx';

/** Longer than any name that a table keeps, however its characters are composed. */
const LONGEST_INPUT = 200;

interface Props {
  readonly name: string;
  readonly error: string | null;
  readonly autoFocus?: boolean;
  onName(name: string): void;
}

export function NameField({ name, onName, ...field }: Props): ReactNode {
  return (
    <TextField
      label={t('join.name')}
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
