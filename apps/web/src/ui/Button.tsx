import { type ComponentProps, type ReactNode, useEffect, useState } from 'react';
import { useShortcut } from './keys/shortcuts.ts';
import { useArriving } from './taps/useArriving.ts';
import './button.css';

export interface ButtonProps extends ComponentProps<'button'> {
  readonly tone?: 'main' | 'plain' | 'danger';
  /** Looks unavailable but still takes a tap, so that the refusal can say why. */
  readonly barred?: boolean;
  /** A capital letter that presses it, within a `PhoneLayout`. */
  readonly shortcut?: string | undefined;
  /** Takes a tap from the instant that it appears, as a move in a race must. */
  readonly instant?: boolean;
  /** Counts each of several quick taps, as a stepper must. */
  readonly repeatable?: boolean;
}

/** Give it a new `key` when its meaning changes, and it waits to be seen as a new button does. */
export function Button(props: ButtonProps): ReactNode {
  const { tone = 'plain', barred, shortcut, instant, repeatable, className, ...rest } = props;
  const isArriving = useArriving();
  return (
    <button
      type="button"
      className={className ? `button ${className}` : 'button'}
      data-tone={tone}
      aria-disabled={barred || undefined}
      data-arriving={(isArriving && !instant && !barred) || undefined}
      data-repeatable={repeatable || undefined}
      {...useShortcut(shortcut)}
      {...rest}
    />
  );
}

const ARMED_MS = 4_000;

interface ConfirmProps extends Omit<ButtonProps, 'onClick'> {
  /** Shown between the two taps. */
  readonly sure: ReactNode;
  onConfirm(): void;
}

/** For what cannot be undone: it takes a second tap, which a double tap is too quick to give. */
export function ConfirmButton({ sure, onConfirm, children, ...rest }: ConfirmProps): ReactNode {
  const [armed, setArmed] = useState(false);

  useEffect(() => {
    if (!armed) return undefined;
    const timer = setTimeout(() => setArmed(false), ARMED_MS);
    return () => clearTimeout(timer);
  }, [armed]);

  function tap(): void {
    if (armed || rest.barred) onConfirm();
    setArmed(!armed && !rest.barred);
  }

  const armedLook = armed ? ({ tone: 'danger', 'aria-label': undefined } as const) : {};
  return (
    <Button instant {...rest} {...armedLook} onClick={tap} onBlur={() => setArmed(false)}>
      <span aria-live="assertive" className="button-face">
        {armed ? sure : children}
      </span>
    </Button>
  );
}
