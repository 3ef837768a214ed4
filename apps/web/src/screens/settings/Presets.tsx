import type { Preset } from '@standoff/rules';
import type { ReactNode } from 'react';
import type { DeviceView } from '../../connection/inbox.ts';
import { useTable } from '../../connection/TableProvider.tsx';
import { fieldsOf, gameIdOf } from '../../games/facts.ts';
import { t } from '../../locales/sheet.ts';

const offered: readonly Preset[] = ['party', 'book'];

/** Null once a setting has been changed by hand. */
function presetOf({ table, options }: DeviceView): Preset | null {
  if (options.preset === 'party') return 'party';
  const fields = fieldsOf(gameIdOf(table));
  return fields.every((field) => table.settings[field.name] === field.default) ? 'book' : null;
}

export function Presets(): ReactNode {
  const atTable = useTable();
  const chosen = presetOf(atTable);
  return (
    <div className="presets">
      {offered.map((preset) => (
        <label key={preset}>
          <input
            className="overlaid"
            type="radio"
            name="preset"
            checked={preset === chosen}
            onChange={() => void atTable.send({ type: 'choosePreset', preset })}
          />
          <span className="display">{t(`presets.${preset}.name`)}</span>{' '}
          {t(`presets.${preset}.about`)}
        </label>
      ))}
    </div>
  );
}
