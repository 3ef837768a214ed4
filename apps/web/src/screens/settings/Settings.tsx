import { narrators, paces, type SettingField, type SettingValue } from '@standoff/rules';
import { type ReactNode, useId } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { gameIdOf, meets } from '../../games/facts.ts';
import { type SettingWords, settingWords } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { Stepper } from '../../ui/Fields.tsx';
import './settings.css';

const MOST_SIDE_BY_SIDE = 4;

/** Some of the chosen game's settings, drawn from its schema. */
export function GameSettings({ fields }: { readonly fields: readonly SettingField[] }): ReactNode {
  const { table, send } = useTable();
  const id = gameIdOf(table);
  return fields.map((field) => (
    <Setting
      key={`${id}.${field.name}`}
      words={settingWords(id, field.name)}
      values={field.values}
      usual={field.default}
      value={table.settings[field.name] ?? field.default}
      unusedBecause={meets(table.settings, field.usedWith) ? null : condition(id, field)}
      onChange={(value) => void send({ type: 'setSetting', name: field.name, value })}
    />
  ));
}

function condition(game: string, field: SettingField): string {
  const sentences = Object.entries(field.usedWith).map(([name, value]) => {
    const words = settingWords(game, name);
    return t('lobby.usedWith', { setting: words.label, value: words.value(value) });
  });
  return sentences.join(' ');
}

export function TempoSettings(): ReactNode {
  const { table, send } = useTable();
  return (
    <>
      <Setting
        words={settingWords('common', 'narrator')}
        values={narrators.toReversed()}
        usual="automatic"
        value={table.narrator}
        onChange={(narrator) => void send({ type: 'setTempo', narrator })}
      />
      <Setting
        words={settingWords('common', 'pace')}
        values={paces}
        usual="normal"
        value={table.pace}
        onChange={(pace) => void send({ type: 'setTempo', pace })}
      />
    </>
  );
}

interface Props<Value> {
  readonly words: SettingWords;
  readonly values: readonly Value[];
  readonly usual: NoInfer<Value>;
  readonly value: Value;
  readonly unusedBecause?: string | null;
  onChange(value: Value): void;
}

export function Setting<Value extends SettingValue>(props: Props<Value>): ReactNode {
  const { words, values, value, unusedBecause } = props;
  const { identity } = useTable();
  const id = useId();
  return (
    <fieldset
      className="setting"
      aria-labelledby={id}
      aria-describedby={`${id}-why`}
      disabled={!identity.host || Boolean(unusedBecause)}
      data-unused={Boolean(unusedBecause)}
    >
      <span id={id} className="setting-label">
        {words.label}
      </span>
      {values.length > MOST_SIDE_BY_SIDE ? <Steps {...props} /> : <Segments {...props} />}
      <p id={`${id}-why`}>{unusedBecause ?? words.explain(value)}</p>
    </fieldset>
  );
}

function Segments<Value extends SettingValue>({
  words,
  values,
  usual,
  value,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <div className="segments">
      {values.map((option) => (
        <label key={`${option}`} title={words.explain(option)}>
          <input
            className="overlaid"
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {words.value(option)} {option === usual && <small>{t('lobby.default')}</small>}
        </label>
      ))}
    </div>
  );
}

function Steps<Value extends SettingValue>({
  words,
  values,
  usual,
  value,
  onChange,
}: Props<Value>): ReactNode {
  function step(by: number): (() => void) | undefined {
    const next = values[values.indexOf(value) + by];
    return next === undefined ? undefined : () => onChange(next);
  }
  const setting = words.label;
  return (
    <Stepper
      lessLabel={t('lobby.less', { setting })}
      moreLabel={t('lobby.more', { setting })}
      onLess={step(-1)}
      onMore={step(1)}
    >
      {words.value(value)}{' '}
      <small>
        {value === usual ? t('lobby.default') : t('lobby.defaultIs', { value: words.value(usual) })}
      </small>
    </Stepper>
  );
}
