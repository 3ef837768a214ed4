import { at, type SettingValue } from '@standoff/rules';
import type { ReactNode } from 'react';

interface Props<Value> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly value: Value;
  readonly values: readonly Value[];
  onChange(value: Value): void;
}

export function Select<Value extends SettingValue>(props: Props<Value>): ReactNode {
  const { label, isLabelHidden, value, values, onChange } = props;
  return (
    <label className="workbench-field">
      {!isLabelHidden && <span>{label}</span>}
      <select
        aria-label={label}
        value={`${value}`}
        onChange={({ currentTarget }) => onChange(at(values, currentTarget.selectedIndex))}
      >
        {values.map((each) => (
          <option key={`${each}`}>{`${each}`}</option>
        ))}
      </select>
    </label>
  );
}
