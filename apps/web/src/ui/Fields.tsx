import { type ComponentProps, type ReactNode, useId } from 'react';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import './fields.css';

interface TextProps extends ComponentProps<'input'> {
  readonly label: string;
  /** Stands beside the label. */
  readonly note?: string;
  readonly error: string | null;
}

export function TextField({ label, note, error, ...input }: TextProps): ReactNode {
  const id = useId();
  return (
    <div className="text-field">
      <label className="eyebrow" htmlFor={id}>
        {label}
      </label>
      {note && <span id={`${id}-note`}>{note}</span>}
      <input
        id={id}
        aria-invalid={error !== null}
        aria-describedby={note ? `${id}-note ${id}-error` : `${id}-error`}
        spellCheck={false}
        {...input}
      />
      <p id={`${id}-error`} role="alert">
        {error}
      </p>
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  /** Says what it does, under the label. */
  readonly about?: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, about, on, onChange }: SwitchProps): ReactNode {
  const id = useId();
  const control = (
    <label className="switch">
      <input
        className="overlaid"
        type="checkbox"
        checked={on}
        aria-describedby={about && id}
        onChange={() => onChange(!on)}
      />
      <span>{on && <Icon name="tick" />}</span>
      {label}
    </label>
  );
  if (!about) return control;
  return (
    <div>
      {control}
      <p id={id} className="switch-about">
        {about}
      </p>
    </div>
  );
}

interface StepperProps {
  readonly children: ReactNode;
  readonly lessLabel: string;
  readonly moreLabel: string;
  /** Left out at that end of the range. */
  readonly onLess?: (() => void) | undefined;
  readonly onMore?: (() => void) | undefined;
}

export function Stepper({
  children,
  lessLabel,
  moreLabel,
  onLess,
  onMore,
}: StepperProps): ReactNode {
  return (
    <div className="stepper">
      <Button repeatable aria-label={lessLabel} barred={!onLess} onClick={onLess}>
        <Icon name="minus" />
      </Button>
      <output>{children}</output>
      <Button repeatable aria-label={moreLabel} barred={!onMore} onClick={onMore}>
        <Icon name="plus" />
      </Button>
    </div>
  );
}

interface FormProps {
  readonly children: ReactNode;
  onSubmit(): Promise<void>;
}

/** One text field, with its button beside it. */
export function InlineForm({ children, onSubmit }: FormProps): ReactNode {
  return (
    <form
      className="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        void onSubmit();
      }}
    >
      {children}
    </form>
  );
}
