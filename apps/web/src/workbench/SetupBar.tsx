import { gameIds, games, isUsed, narrators, presets, settingFields } from '@standoff/rules';
import type { ReactNode } from 'react';
import { Select } from './Select.tsx';
import { type Setup, seatCounts, settingsOf } from './setup.ts';

export interface SetupProps {
  readonly setup: Setup;
  onChange(changed: Partial<Setup>): void;
}

/** Games and settings go by their names in the code, which are also a script's. */
export function SetupBar({ setup, onChange }: SetupProps): ReactNode {
  const settings = settingsOf(setup);
  const fields = settingFields(games[setup.game]).filter((field) => isUsed(field, settings));
  return (
    <header className="workbench-setup">
      <h1>Workbench</h1>
      <Select
        label="Game"
        value={setup.game}
        values={gameIds}
        onChange={(game) => onChange({ game, changes: {} })}
      />
      <Select
        label="Seats"
        value={setup.seats}
        values={seatCounts(setup)}
        onChange={(seats) => onChange({ seats })}
      />
      <label className="workbench-field">
        <span>Seed</span>
        <input
          size={8}
          value={setup.seed}
          onChange={({ currentTarget }) => onChange({ seed: currentTarget.value })}
        />
      </label>
      <Select
        label="Narrator"
        value={setup.narrator}
        values={narrators}
        onChange={(narrator) => onChange({ narrator })}
      />
      <Select
        label="Preset"
        value={setup.preset}
        values={presets}
        onChange={(preset) => onChange({ preset, changes: {} })}
      />
      <fieldset className="workbench-settings" aria-label="Settings">
        {fields.map(({ name, values, default: usual }) => (
          <Select
            key={name}
            label={name}
            value={settings[name] ?? usual}
            values={values}
            onChange={(value) => onChange({ changes: { ...setup.changes, [name]: value } })}
          />
        ))}
      </fieldset>
    </header>
  );
}
